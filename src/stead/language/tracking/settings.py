"""Reads changes to units, language, time zone and the start of the day or the week."""

from typing import Any

from stead.core.fields import WEEKDAYS
from stead.language.clauses.clause import Clause
from stead.language.habits.naming import Readings
from stead.language.readings import Choice, Question, Reading
from stead.language.scene import Scene
from stead.language.when import find_place

_CHOICES = {"units": ("metric", "imperial"), "language": ("en", "zh")}
_MOST_ZONES = 8


def read_setting(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if clause.mood in ("question", "other_person", "negated"):
        return ()
    if (match := grammar.full("set_zone", text)) and (place := find_place(match["value"])):
        choices = tuple(Choice(zone, (_change(clause, timezone=zone),)) for zone in place.zones[:_MOST_ZONES])
        question = Question("which_zone", grammar.say("which_zone"), choices)
        return choices[0].readings if place.zone else (clause.ask("UpdateSettings", {}, question),)
    for field, values in _CHOICES.items():
        match = grammar.full(f"set_{field}", text)
        if match and (value := next((each for each in values if grammar.full(f"is_{each}", match["value"])), None)):
            return (_change(clause, **{field: value}),)
    if grammar.full("set_week_start", text) and (
        days := [each.date for each in scene.times(text, "future") if each.date]
    ):
        return (_change(clause, weekStartsOn=WEEKDAYS[days[-1].weekday()]),)
    if grammar.full("set_day_start", text) and (
        phrases := [each for each in scene.times(text, "future") if each.clock]
    ):
        clock = phrases[-1].clock
        if clock and phrases[-1].is_bare_hour:
            clock = clock.replace(hour=clock.hour % 12)
        return (_change(clause, dayStartsAt=f"{clock:%H:%M}"),)
    return ()


def _change(clause: Clause, **fields: Any) -> Reading:
    return clause.action("UpdateSettings", fields)
