"""Finds rows of the USDA table by their words, the plainest first."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from heapq import nsmallest
from typing import NamedTuple

from stead.nutrition.diary.vocabulary import Key, key_of
from stead.nutrition.usda import UsdaFood, all_usda_foods, usda_food

_BRAND = re.compile(r"\b[A-Z][A-Z']{2,}\b")
_MAKER = re.compile(r"(Mc)?[^a-z]+")
_ASIDE = re.compile(r"\(.*?\)")
_WAY_OF_COOKING = re.compile("dry.(heat|roasted)")
_ASKED_FOR_ONLY = frozenset(
    key_of(
        "babyfood infant dry dried dehydrated powder mix unprepared concentrate imitation substitute condensed dough "
        "meatless alaska navajo apache leaves"
    )
)
_LESS_USUAL = frozenset(key_of("canned frozen low reduced free light lite sweetened imported"))
_EATEN_COOKED = ("Beef", "Pork", "Poultry", "Lamb", "Finfish", "Legumes", "Cereal Grains")
_SHELVES = frozenset(
    map(
        key_of,
        (
            *("fish", "crustaceans", "mollusks", "nuts", "seeds", "spices", "game meat", "melons", "squash", "cheese"),
            *("beverages", "alcoholic beverage", "distilled", "carbonated", "snacks", "candies", "desserts"),
            *("cereals", "cereals ready-to-eat", "fast foods", "restaurant", "chinese", "italian", "mexican", "latino"),
            *("family style", "sauce", "salad dressing", "frozen novelties", "sausage", "cookies", "soup"),
        ),
    )
)


class _Entry(NamedTuple):
    """What ranking needs of a row, worked out once."""

    id: str
    words: Key
    names: tuple[Key, ...]
    """Words that cover one of these name the row."""
    brand: Key
    is_eaten_cooked: bool
    is_salted: bool


def matching_rows(words: Sequence[str], most: int) -> list[UsdaFood]:
    """Rows that hold every word, best first. The last word may be one that is still being typed."""
    index, asked = _index(), frozenset(words)
    begun = {entry for word, entries in index.items() if word.startswith(words[-1]) for entry in entries}
    found = begun.intersection(*(index.get(word, ()) for word in words[:-1]))
    best = nsmallest(most, found, key=lambda entry: (not _is_named(entry, asked), _oddness(entry, asked), entry.id))
    return [usda_food(entry.id) for entry in best]


def row_named(words: Sequence[str]) -> UsdaFood | None:
    """The row that these words name. One that merely mentions them, as a cake does its flour, is not taken."""
    asked = frozenset(words)
    fewest = min((_index().get(word, []) for word in asked), key=len, default=[])
    named = (entry for entry in fewest if _is_named(entry, asked) and asked.issubset(entry.words))
    best = min(named, key=lambda entry: (_oddness(entry, asked), entry.id), default=None)
    if best is None:
        return None
    unasked = set(best.words) - asked
    is_ready = bool({"prepared", "cooked"} & unasked) and "babyfood" not in unasked
    return usda_food(best.id) if is_ready or not unasked & (_ASKED_FOR_ONLY - {"dried"}) else None


def is_table_word(word: str) -> bool:
    return word in _index()


@cache
def _index() -> Mapping[str, list[_Entry]]:
    index = defaultdict(list)
    for entry in map(_entry, all_usda_foods()):
        for word in entry.words:
            index[word].append(entry)
    return dict(index)


def _entry(row: UsdaFood) -> _Entry:
    words = dict.fromkeys(map(sys.intern, key_of(_WAY_OF_COOKING.sub("", row.description))))
    return _Entry(
        id=row.id,
        words=tuple(word for word in words if word != ","),
        names=tuple(_names(row.description)),
        brand=key_of(" ".join(_BRAND.findall(row.description))),
        is_eaten_cooked=row.group.startswith(_EATEN_COOKED),
        is_salted="with salt" in row.description,
    )


def _names(description: str) -> Iterator[Key]:
    """The description's first part that says more than a maker or a shelf, and any product's name of several words."""
    parts = _ASIDE.sub("", description).split(",")
    is_branded = bool(_MAKER.fullmatch(parts[0])) and len(parts) > 1
    for part in parts[is_branded:]:
        if not part.isupper() and (key := key_of(part)) not in _SHELVES:
            yield key
            break
    product = key_of(" ".join(name for name in _BRAND.findall(parts[-1]) if "'" not in name))
    if len(parts) > 1 and len(product) > 1:
        yield product


def _is_named(entry: _Entry, asked: frozenset[str]) -> bool:
    return any(asked.issuperset(name) for name in entry.names)


def _oddness(entry: _Entry, asked: frozenset[str]) -> float:
    unasked = set(entry.words) - asked
    cost = 0.3 * len(unasked) + 6 * len(unasked & _ASKED_FOR_ONLY) + 1.5 * len(unasked & _LESS_USUAL)
    if "raw" in unasked:
        cost += 3 if entry.is_eaten_cooked else -1
    return cost + 4 * (not unasked.isdisjoint(entry.brand)) + 4 * entry.is_salted
