"""Resolves "that day" to the date that was named last, or asks for it."""

from dataclasses import replace
from datetime import date

from stead.language.clauses.clause import Clause
from stead.language.events import day_of
from stead.language.readings import Question, Reading
from stead.language.scene import Scene


def with_days_named(clauses: list[Clause], scene: Scene) -> list[Clause]:
    event = scene.world.last_event
    day = day_of(event.start) if event else None
    named = []
    for clause in clauses:
        own = _day_in(clause.text, scene)
        if day and not own and scene.grammar.find("that_day", clause.text):
            named.append(replace(clause, text=on_day(clause.text, day, scene), shared_day=day, shared_dates=()))
        else:
            named.append(clause)
        day = own or day
    return named


def ask_which_day(clause: Clause, readings: tuple[Reading, ...], scene: Scene) -> tuple[Reading, ...]:
    """Empty unless the readings depend on a day that nothing names."""
    is_open = scene.grammar.find("that_day", clause.text) and not _day_in(clause.text, scene)
    if not is_open or readings[0].kind == "none":
        return ()
    question = Question("that_day", scene.grammar.say("that_day"))
    return (Reading(clause.source, "ask", readings[0].type, question=question),)


def on_day(text: str, day: date | str, scene: Scene) -> str:
    """The text with this day in place of "that day"."""
    match = scene.grammar.find("that_day", text)
    return f"{text[: match.start()]}{day}{text[match.end() :]}" if match else f"{text} {day}"


def _day_in(text: str, scene: Scene) -> date | None:
    if not scene.sketch(text).dated:
        return None
    phrases = scene.times(text, "past" if scene.grammar.find("says_done", text) else "future")
    return next((phrase.date for phrase in reversed(phrases) if phrase.date and not phrase.is_period), None)
