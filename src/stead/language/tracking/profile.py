"""Reads a change to the profile that is said in Chinese."""

import re
from typing import Any

from stead.language.grammar import compiled
from stead.language.interview.chinese import english_foods
from stead.language.lexicon import load
from stead.language.tracking.figures import KILOGRAMS, MILLILITRES, MINUTES, figured, tidy

_FOOD_FIELDS = ("add_allergies", "add_intolerances")
_SCALES = KILOGRAMS | MILLILITRES | MINUTES | {"m": 100}
"""To kilograms, millilitres, minutes and centimetres."""


def read_chinese_change(words: str) -> dict[str, Any] | None:
    """`UpdateProfile.changes`, or None."""
    data = load("zh", "reader/profile")
    changes: dict[str, Any] = {}
    for field in data["fields"]:
        found = (pattern.search(words) for pattern in compiled(data["fields"] | data["macros"], field))
        if (match := next(filter(None, found), None)) and (value := _value(field, match["value"], data)):
            changes[field] = value
    return changes or None


def _value(field: str, words: str, data: dict[str, Any]) -> Any:
    if choices := data["choices"].get(field):
        return next((choice for choice, pattern in choices.items() if re.search(pattern, words)), None)
    if field.startswith("add_"):
        items = filter(None, re.split(data["item_gap"], words))
        if field in _FOOD_FIELDS:
            return [food for item in items for food in english_foods(item)]
        return [next((name for key, name in data["terms"].items() if key in item), item) for item in items]
    figures = figured(re.sub(data["metres_and_more"], r"\1.\2米", figured(words).text)).figures
    return tidy(figures[0].value * _SCALES.get(figures[0].unit, 1)) if figures else None
