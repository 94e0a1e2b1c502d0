"""Finds a weigh-in."""

from dataclasses import replace
from typing import Any

from stead.language.scene import Scene
from stead.language.tracking.figures import FIGURE, KILOGRAMS, Figured, figured, tidy
from stead.language.tracking.report import Report, leftovers

_LIGHTEST_KG, _HEAVIEST_KG = 30, 300
_HEAVIEST_UNASKED_KG = 135
"""With no unit and no earlier weight, a larger figure may well be pounds or 斤."""
_WIDEST_CHANGE = 0.12
_POUNDS_PER_STONE = 14


def find_weight(words: str, scene: Scene) -> list[Report]:
    grammar, said = scene.grammar, figured(words)
    is_named = grammar.find("weighing", words)
    if not (is_named or said.having(*KILOGRAMS)) or said.having("sets", "reps"):
        return []
    strays = leftovers(said.outline, "weight_words", grammar)
    figure = body_figure(said, scene)
    if figure is None:
        is_open = is_named and not strays and not said.figures and grammar.find("told", words)
        return [Report("LogWeight", missing="which_weight")] if is_open else []
    # Whatever else is named before the figure may be the thing that was weighed.
    if leftovers(said.outline.partition(FIGURE)[0], "weight_words", grammar) and not grammar.find("own_weight", words):
        return []
    if not is_named and (strays or grammar.find("lifting_verb", words)):
        return []
    report = weigh_in(*figure, scene, is_named=bool(is_named or grammar.find("weight_state", words)))
    if grammar.find("body_fat", words) and (fat := said.having("percent")):
        report = replace(report, args={**report.args, "bodyFatPercentage": tidy(fat[0].value)})
    return [report]


def body_figure(said: Figured, scene: Scene) -> tuple[float, str] | None:
    """The weight itself and its unit, if one was said, and not a change or an earlier weight."""
    for figure, following in zip(said.figures, [*said.figures[1:], None], strict=False):
        if figure.unit not in ("", *KILOGRAMS) or scene.grammar.find("weight_change", said.before(figure)):
            continue
        if figure.unit == "st":
            pounds = following.value if following and not said.after(figure).strip(" and") else 0
            return figure.value * _POUNDS_PER_STONE + pounds, "lb"
        if figure.value * KILOGRAMS.get(figure.unit, 1) >= _LIGHTEST_KG:
            return figure.value, figure.unit
    return None


def weigh_in(value: float, unit: str, scene: Scene, *, is_named: bool = True) -> Report:
    """A figure far from the last one is asked about, since it may be a slip or a load."""
    last_kg, is_imperial = scene.world.records.weight_kg(), scene.world.units == "imperial"
    units = ("kg", "jin") if scene.grammar.lang == "zh" and not is_imperial else ("kg", "lb")
    if not unit and last_kg:
        unit = min(units, key=lambda each: abs(value * KILOGRAMS[each] - last_kg))
    elif not unit and not is_imperial and value > (_HEAVIEST_UNASKED_KG if "lb" in units else 100):
        options = tuple((scene.grammar.say(each, value=tidy(value)), weight_fields(value, each)) for each in units)
        return Report("LogWeight", missing="which_unit", options=options)
    unit = unit or ("lb" if is_imperial else "kg")
    weight_kg = value * KILOGRAMS[unit]
    is_far = weight_kg > _HEAVIEST_KG or bool(last_kg and abs(weight_kg - last_kg) > last_kg * _WIDEST_CHANGE)
    follows_a_lift = not is_named and any(done.type == "LogSets" for done in scene.world.last_done)
    return Report("LogWeight", weight_fields(value, unit), is_doubtful=is_far or follows_a_lift)


def is_only_a_weight(words: str, scene: Scene) -> bool:
    said = figured(words)
    return bool(body_figure(said, scene)) and not leftovers(said.outline, "weight_words", scene.grammar)


def weight_fields(value: float, unit: str) -> dict[str, Any]:
    is_converted = unit not in ("kg", "lb")
    return {"weight": tidy(value * KILOGRAMS[unit] if is_converted else value), "unit": "kg" if is_converted else unit}
