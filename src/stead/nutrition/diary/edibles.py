"""The foods that can be logged: everyday ones by their everyday names, and any row of the USDA table."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from stead.nutrition.diary.vocabulary import Key, key_of, vocabulary
from stead.nutrition.usda import Nutrients, Unit, UsdaFood, read_data, usda_food

_FRYING_OIL, _OIL_PER_GRAM = "04582", 0.06
_LABEL = re.compile(r"([0-9.]+) ([^,(]+)")
_HOUSEHOLD_FIRST = ("serving", "medium", "each", "slice", "piece", "cup", "tbsp", "tsp", "can", "small", "large")
_LARGEST_PORTION_G, _RICHEST_CUP_KCAL = 450, 350


@dataclass(frozen=True, eq=False)
class Edible:
    name: str
    name_zh: str | None
    usda_id: str | None
    """None for an estimate, which is a typical recipe of several rows."""
    per_gram: Nutrients
    portions: Mapping[str, float]
    """Grams by unit or size. The first is the everyday portion."""

    @property
    def portion_g(self) -> float:
        return next(iter(self.portions.values()))


@dataclass(frozen=True)
class Everyday:
    foods: Mapping[Key, Edible]
    carriers: Mapping[Key, Edible]
    """What a dish such as "tuna sandwich" holds besides its filling."""


@cache
def everyday() -> Everyday:
    """From data/everyday.txt, which explains its lines."""
    foods: dict[Key, Edible] = {}
    carriers: dict[Key, Edible] = {}
    for line in read_data("everyday.txt").splitlines():
        if line and not line.startswith("#"):
            english, chinese, source, portions = (part.strip() for part in line.removeprefix("+").split("|"))
            names, names_zh = [name.strip() for name in english.split(";")], chinese.split()
            food = _everyday_food(names[0], next(iter(names_zh), None), source, portions)
            keys = [key_of(name.partition(",")[0]) for name in (*names, *names_zh)]
            (carriers if line.startswith("+") else foods).update(dict.fromkeys(keys, food))
    return Everyday(foods, carriers)


def from_table(food: UsdaFood) -> Edible:
    """The table's first portion is often a pound or a package, so the most household one leads."""
    portions = dict(_by_unit(food.portions))
    usable = {unit: grams for unit, grams in portions.items() if grams <= _LARGEST_PORTION_G}
    if food.per_gram.kcal > 3 and usable.get("cup", 0) * food.per_gram.kcal > _RICHEST_CUP_KCAL:
        # Nuts and the like are eaten by the ounce.
        usable = {"serving": 28.0} | usable
    lead = next((unit for unit in _HOUSEHOLD_FIRST if unit in usable), None)
    first = {lead: usable[lead]} if lead else {"serving": _printed_portion_g(food.portions)}
    return Edible(food.description, None, food.id, food.per_gram, first | portions | first)


def combined(name: str, parts: Sequence[Edible]) -> Edible:
    """One dish that holds a portion of each part."""
    grams = sum(part.portion_g for part in parts)
    per_gram = _mixed(((part.per_gram, part.portion_g) for part in parts), grams)
    return Edible(name, name, None, per_gram, dict.fromkeys((*list(parts[-1].portions)[:1], "each", "bowl"), grams))


def fried(name: str, food: Edible) -> Edible:
    per_gram = _mixed([(food.per_gram, 1), (usda_food(_FRYING_OIL).per_gram, _OIL_PER_GRAM)], 1)
    return replace(food, name=name, name_zh=name, usda_id=None, per_gram=per_gram)


def _everyday_food(name: str, name_zh: str | None, source: str, portions_text: str) -> Edible:
    portions = {unit: float(grams) for unit, grams in map(str.split, portions_text.split(","))}
    if "*" not in source:
        row = usda_food(source)
        volumes = {unit: grams for unit, grams in _by_unit(row.portions) if unit in ("cup", "tbsp", "tsp", "fl_oz")}
        return Edible(name, name_zh, row.id, row.per_gram, portions | volumes | portions)
    parts = [(usda_food(usda_id).per_gram, float(grams)) for usda_id, grams in (p.split("*") for p in source.split())]
    return Edible(name, name_zh, None, _mixed(parts, next(iter(portions.values()))), portions)


def _mixed(parts: Iterable[tuple[Nutrients, float]], total_g: float) -> Nutrients:
    amounts = [[each * grams / total_g for each in per_gram] for per_gram, grams in parts]
    return Nutrients(*map(sum, zip(*amounts, strict=True)))


def _by_unit(portions: Sequence[Unit]) -> Iterator[tuple[str, float]]:
    """Grams for one of each portion's unit, with the first portion last so that it wins in a dictionary."""
    words = vocabulary()
    for grams, label in reversed(portions):
        if (match := _LABEL.match(label)) and float(match[1]):
            key = key_of(match[2])
            role, unit = words.roles.get(key[:2]) or words.roles.get(key[:1]) or ("unit", "each")
            unit = unit if role in ("unit", "size") else "each"
            if role == "size" or words.units[unit].grams is None:
                yield unit, grams / float(match[1])


def _printed_portion_g(portions: Sequence[Unit]) -> float:
    return next((grams for grams, label in portions if grams <= _LARGEST_PORTION_G and "lb" not in label), 100)
