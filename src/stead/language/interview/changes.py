"""Reads a request to change the finished profile. Anything that could be ordinary chat is left alone."""

from typing import Any

from stead.core.units import Units
from stead.language.interview.answers import LIST_FIELDS, Answers, Asked
from stead.language.interview.patterns import compiled, named, rules
from stead.language.interview.reader import read_answers
from stead.language.interview.schedule import UNNAMED_MEAL
from stead.language.interview.spelling import tidy


def read_profile_change(clause: str, units: Units) -> dict[str, Any] | None:
    """`UpdateProfile.changes` for "change my height to 178 cm" or "I'm vegetarian now"; None for anything else."""
    text = tidy(clause)
    if named("not_about_profile").search(text):
        return None
    changes: dict[str, Any] = {}
    for rule in rules("profile_change"):
        if compiled(rule["pattern"]).search(text):
            answers = read_answers(clause, Asked(tuple(rule.get("topics", ())), units))
            changes = _changes(answers, rule["fields"]) | changes
    return changes or None


def _changes(answers: Answers, fields: list[str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for name in fields:
        value, gone = answers.facts.get(name), answers.removed.get(name)
        if name in LIST_FIELDS:
            changes |= {f"add_{name}": value} if value else {}
            changes |= {f"remove_{name}": gone} if gone else {name: []} if gone == [] else {}
        elif name == "days":
            changes |= _workout_times(answers)
        elif name == "meal_times" and (meals := dict(answers.facts.get("meals", []))) and UNNAMED_MEAL not in meals:
            changes[name] = meals
        elif value is not None:
            changes[name] = value
    return changes


def _workout_times(answers: Answers) -> dict[str, Any]:
    days, times = answers.facts.get("days", []), answers.facts.get("day_times", {})
    usual = answers.facts.get("workout_time")
    gone = answers.removed.get("days", [])
    if len(days) == 1 and len(gone) <= 1:
        time = times.get(days[0], usual)
        return ({"days": {gone[0]: days[0]}} if gone else {}) | ({"times": {days[0]: time}} if time else {})
    if gone or not days:
        return {"times": [usual]} if usual and not days else {}
    each = [times.get(day, usual) for day in days]
    return {"days": days, "times": each} if all(each) else {"days": days}
