"""Reads questions about lifts, food, weight, climbs and the week as a whole."""

from collections.abc import Iterable
from typing import Any

from stead.language.clauses.clause import Clause
from stead.language.habits.naming import Readings
from stead.language.scene import Scene
from stead.language.tracking.lifts import lift_names, plain_name
from stead.language.tracking.outings import sport_in
from stead.language.when import TimePhrase


def read_tracking_question(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if grammar.find("general_question", text):
        return ()
    if (names := lift_names(text, scene)) and (aspect := first_of("lift", ("record", "next", "last"), text, scene)):
        return tuple(clause.query("Lift", {"title": plain_name(name[0]), "aspect": aspect}) for name in names)
    if grammar.find("ask_records", text):
        return (clause.query("Lift", {"aspect": "record"}),)
    if aspect := first_of("intake", ("water", "protein", "calories"), text, scene):
        return (clause.query("Intake", {"aspect": aspect} | _past(text, scene)),)
    if grammar.find("ask_ascent", text):
        sport = sport_in(text, grammar)
        return (
            clause.query("Ascent", _past(text, scene) | ({"title": sport} if sport not in (None, "climbing") else {})),
        )
    if aspect := first_of("climb", ("next", "overview", "day"), text, scene):
        args = {"next": {"aspect": "next"}, "overview": {"aspect": "plan"}}.get(aspect) or _ahead(text, scene)
        return (clause.query("Climb", args),)
    if grammar.find("ask_lifted", text):
        return (clause.query("Workout", _past(text, scene)),)
    for type_ in ("Weight", "Shopping", "Review"):
        if grammar.find(f"ask_{type_.lower()}", text):
            return (clause.query(type_, _ahead(text, scene) if type_ == "Shopping" else _past(text, scene)),)
    return ()


def first_of(prefix: str, names: Iterable[str], text: str, scene: Scene) -> str | None:
    return next((name for name in names if scene.grammar.find(f"{prefix}_{name}", text)), None)


def _past(text: str, scene: Scene) -> dict[str, Any]:
    phrase = next((each for each in scene.sketch(text).dated if each.date), None)
    if phrase and not phrase.end_date and scene.grammar.find("since", text):
        return {"from": str(phrase.date), "to": str(scene.world.today)}
    return _span(phrase)


def _ahead(text: str, scene: Scene) -> dict[str, Any]:
    return _span(next((each for each in scene.times(text, "future") if each.date), None))


def _span(phrase: TimePhrase | None) -> dict[str, Any]:
    if phrase is None:
        return {}
    return {"from": str(phrase.date), "to": str(phrase.end_date)} if phrase.end_date else {"date": str(phrase.date)}
