"""Which food some words name. Where that is not clear there is no answer: a wrong food is worse than a question."""

import re
from collections.abc import Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stead.language.lexicon import HAN
from stead.nutrition.diary.edibles import Edible, combined, everyday, fried, from_table
from stead.nutrition.diary.table_search import is_table_word, row_named
from stead.nutrition.diary.vocabulary import Key, key_of, vocabulary
from stead.nutrition.usda import usda_food

_SHORTEST_MISSPELT = 6
_LONGEST_NAME = 24


def food_named(words: Key, label: str) -> Edible | None:
    """`label` is what to call a dish that has to be put together from its words."""
    if not 0 < len(words) <= _LONGEST_NAME:
        return None
    if food := everyday().foods.get(words):
        return food
    words = tuple(map(_respelt, words))
    name, is_fried = _without_cooking(words)
    food = everyday().foods.get(name) or _described(name) or _in_table(name) or _dish(name, label)
    return fried(label, food) if food and is_fried else food


def _without_cooking(words: Key) -> tuple[Key, bool]:
    roles, kept, is_fried, position = vocabulary().roles, list[str](), False, 0
    while position < len(words):
        if words[position:] in everyday().foods:
            return (*kept, *words[position:]), is_fried
        phrases = (words[position : position + length] for length in (2, 1))
        way = next((each for each in phrases if roles.get(each, ("",))[0] in ("cooking", "frying")), ())
        is_fried |= bool(way) and roles[way][0] == "frying"
        kept += [] if way else [words[position]]
        position += len(way) or 1
    return tuple(kept), is_fried


def _described(words: Key) -> Edible | None:
    """An everyday food with a word in front that its row bears out, as in "raw carrot"."""
    food = everyday().foods.get(words[1:])
    return food if food and food.usda_id and words[0] in key_of(usda_food(food.usda_id).description) else None


def _in_table(words: Key) -> Edible | None:
    row = None if HAN.search("".join(words)) else row_named(words)
    return from_table(row) if row else None


def _dish(words: Key, label: str) -> Edible | None:
    """Fillings and what carries them, as in "tuna wrap". Chinese also runs whole names together: 豆浆油条."""
    for cut in range(1, len(words)):
        if (carrier := everyday().carriers.get(words[cut:])) and (fillings := _foods_in(words[:cut], shortest=1)):
            return combined(label, [*fillings, carrier])
    foods = _foods_in(words, shortest=2) if HAN.match("".join(words)) else ()
    return combined(label, foods) if foods else None


def _foods_in(words: Key, shortest: int) -> Sequence[Edible]:
    """The everyday foods that these words are a list of, or none."""
    for cut in range(len(words), shortest - 1, -1):
        if food := everyday().foods.get(words[:cut]):
            rest = _foods_in(words[cut:], shortest)
            return [food, *rest] if rest or cut == len(words) else ()
    return ()


def _respelt(word: str) -> str:
    """A long word that is one slip from exactly one everyday word, and is no food word itself."""
    if len(word) < _SHORTEST_MISSPELT or word in _everyday_words() or (word,) in vocabulary().roles:
        return word
    near = process.extract(word, _everyday_words(), scorer=OSA.distance, processor=_undoubled, score_cutoff=1, limit=2)
    return near[0][0] if len(near) == 1 and near[0][0][0] == word[0] and not is_table_word(word) else word


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


@cache
def _everyday_words() -> frozenset[str]:
    return frozenset(word for key in (*everyday().foods, *everyday().carriers) for word in key)
