"""Logs of food, water and weight in words."""

from collections.abc import Mapping
from typing import Any

from stead.chat.wording.words import Worder, Words
from stead.core.units import KG_PER_POUND, ML_PER_FLUID_OUNCE

Detail = Mapping[str, Any]


def slot_name(words: Words, slot: str) -> str:
    return str(words.entry(f"slots.{slot.casefold().replace(' ', '_')}") or slot)


def food_name(words: Words, name: str) -> str:
    """A meal, dish, ingredient or aisle of the plan."""
    return " + ".join(words.entry(f"food_names.{part}") or part for part in name.split(" + "))


def volume(words: Words, ml: float, units: str) -> str:
    if units == "imperial":
        return words("eating.fl_oz", n=round(ml / ML_PER_FLUID_OUNCE))
    return words("eating.ml", n=round(ml))


def weight(words: Words, kg: float, unit: str) -> str:
    return words(f"eating.{unit}", n=round(kg / KG_PER_POUND if unit == "lb" else kg, 1))


def weekly_change(words: Words, kg: float, unit: str) -> str:
    if abs(kg) < 0.05:
        return words("eating.steady")
    return words("eating.rising" if kg > 0 else "eating.falling", weight=weight(words, abs(kg), unit))


def _food(words: Words, item: Detail) -> str:
    name: str = item["name"].partition(",")[0] if item["name"][:1].islower() else item["name"]
    if item["source"] == "given" or item["grams"] is None:
        return name
    path = "eating.estimated" if item["source"] == "estimate" else "eating.weighed"
    return words(path, name=name, grams=round(item["grams"]))


def _meal(kind: str) -> Worder:
    def word(words: Words, title: str, detail: Detail) -> str:
        facts = {"slot": slot_name(words, detail["slot"]), "day": words.day(detail["date"])}
        if detail.get("alreadyLogged"):
            return words("eating.already_logged", **facts)
        known = [_food(words, item) for item in detail["items"] if item["source"] != "unknown"]
        foods = food_name(words, title) if detail["isPlanned"] or kind == "DeleteMealLog" else words.joined(known)
        totals, eaten, targets = detail["totals"], detail["dayTotals"], detail["dayTargets"]
        text = words(f"eating.{kind}", foods=foods, kcal=totals["calories"], **facts)
        if totals["proteinG"] and kind != "DeleteMealLog":
            text = words("eating.with_protein", text=text, protein=totals["proteinG"])
        if targets:
            text = words("eating.day_of", text=text, kcal=eaten["calories"], target=targets["calories"])
        elif eaten != totals:
            text = words("eating.day_total", text=text, kcal=eaten["calories"])
        unknown = [words("common.quoted", text=item["name"]) for item in detail["items"] if item["source"] == "unknown"]
        if unknown and kind != "DeleteMealLog":
            text = words("eating.with_unknown", text=text, names=words.joined(unknown))
        return text

    return word


def _swapped(words: Words, title: str, detail: Detail) -> str:
    facts = {
        "slot": slot_name(words, detail["slot"]),
        "day": words.day(detail["date"]),
    }
    facts |= {"before": food_name(words, detail["before"]), "name": food_name(words, title)}
    return words("eating.SwapMeal", kcal=detail["totals"]["calories"], **facts)


def _water(kind: str) -> Worder:
    def word(words: Words, _title: str, detail: Detail) -> str:
        units, target = detail["units"], detail["targetMl"]
        text = words(f"eating.{kind}", amount=volume(words, detail["ml"], units), day=words.day(detail["date"]))
        total = volume(words, detail["dayMl"], units)
        if target is None:
            return text if detail["dayMl"] == detail["ml"] else words("eating.water_total", text=text, total=total)
        path = "eating.water_met" if detail["dayMl"] >= target else "eating.water_of"
        return words(path, text=text, total=total, target=volume(words, target, units))

    return word


def _weigh_in(kind: str) -> Worder:
    def word(words: Words, _title: str, detail: Detail) -> str:
        unit = detail["unit"]
        entered = words(f"eating.{unit}", n=detail["weight"])
        text = words(f"eating.{kind}", weight=entered, day=words.day(detail["date"]))
        if detail.get("weeklyChangeKg") is None:
            return text
        change = weekly_change(words, detail["weeklyChangeKg"], unit)
        return words("eating.with_trend", text=text, trend=weight(words, detail["trendKg"], unit), change=change)

    return word


WORDERS: Mapping[str, Worder] = {
    "SwapMeal": _swapped,
    **{kind: _meal(kind) for kind in ("LogMeal", "UpdateMealLog", "DeleteMealLog")},
    **{kind: _water(kind) for kind in ("LogWater", "UpdateWater", "DeleteWater")},
    **{kind: _weigh_in(kind) for kind in ("LogWeight", "UpdateWeight", "DeleteWeight")},
}
