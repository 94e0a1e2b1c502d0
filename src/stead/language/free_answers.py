"""Finishes a reading from an answer in the user's own words: a date, an amount, a title or a list of parts."""

from collections.abc import Callable
from dataclasses import replace

from stead.language.clauses.clause import Clause
from stead.language.habits.amounts import find_amounts, plain_number
from stead.language.habits.creating import read_creation
from stead.language.habits.drafts import part_titles
from stead.language.habits.entries import dated
from stead.language.habits.naming import Readings, as_title
from stead.language.readings import Reading
from stead.language.scene import Scene
from stead.language.tracking.report import TRACKED


def complete(clause: Clause, pending: Reading, afresh: Readings, scene: Scene) -> Readings:
    """Empty if the clause is no answer. `afresh` is how it reads with no question open."""
    topic = pending.question.topic if pending.question else ""
    if topic not in _FINISHERS or any(_changes_subject(reading, scene) for reading in afresh):
        return ()
    return _FINISHERS[topic](clause, pending, scene)


def _changes_subject(reading: Reading, scene: Scene) -> bool:
    """A part or a title may read like a request ("quit soda", "read"), so only a clear case counts."""
    if reading.kind == "action" and reading.type in ("LogHabit", "CreateHabit", *TRACKED):
        return any(scene.grammar.start(rule, reading.text) for rule in ("past_statement", "own_subject", "own_command"))
    return reading.kind in ("action", "query") or reading.reason in ("greeting", "thanks")


def _date(clause: Clause, pending: Reading, scene: Scene) -> Readings:
    is_date = scene.sketch(clause.text).dated and not scene.grammar.without("detail", scene.sketch(clause.text).text)
    if not is_date or pending.type is None:
        return ()
    return dated(pending.type, dict(pending.args), clause, scene, is_confirmed=True)


def _value(clause: Clause, pending: Reading, scene: Scene) -> Readings:
    amounts = find_amounts(clause.text, scene.grammar)
    unit = pending.question.state["unit"] if pending.question else None
    value = amounts[0].worth_in(unit) if len(amounts) == 1 else None
    if value is None or scene.grammar.without("detail", scene.sketch(clause.text).text).strip("# "):
        return ()
    return (clause.action("LogHabit", {**pending.args, "value": plain_number(value)}),)


def _parts(clause: Clause, pending: Reading, scene: Scene) -> Readings:
    if scene.grammar.start("no_answer", clause.text):
        return ()
    parts = list(part_titles(clause.text, scene))
    return (
        (clause.action("CreateHabit", {"frequencyUnit": "Day", **pending.args, "subHabits": parts}),) if parts else ()
    )


def _title(clause: Clause, pending: Reading, scene: Scene) -> Readings:
    if scene.grammar.start("no_answer", clause.text) or pending.question is None:
        return ()
    return read_creation(replace(clause, text=f"{pending.question.state['words']}: {clause.text}"), scene)


def _goal(clause: Clause, _: Reading, scene: Scene) -> Readings:
    goal = scene.grammar.trim(clause.text, "goal_start", "goal_end")
    is_goal = goal and not scene.grammar.start("no_answer", clause.text)
    return (clause.ask("SuggestBreakdown", {"title": as_title(goal)}),) if is_goal else ()


_FINISHERS: dict[str, Callable[[Clause, Reading, Scene], Readings]] = {
    "habit_date": _date,
    "habit_value": _value,
    "habit_parts": _parts,
    "habit_title": _title,
    "habit_goal": _goal,
}
