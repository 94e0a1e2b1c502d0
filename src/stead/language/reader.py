"""The built-in reader: a message to its readings, and an answer to the readings that it settles."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from stead.language.answers import settle
from stead.language.clauses.clause import LONGEST_CLAUSE_CHARS, Clause
from stead.language.clauses.splitting import split
from stead.language.clauses.that_day import ask_which_day, with_days_named
from stead.language.corrections import corrected, read_correction
from stead.language.events import answer_event, follow_event
from stead.language.grammar import Grammar
from stead.language.habits.commands import read_command, read_command_for_unknown, read_not_logged, read_skipped
from stead.language.habits.creating import read_creation, read_possible_creation
from stead.language.habits.goals import read_breakdown
from stead.language.habits.managing import read_change
from stead.language.habits.naming import Readings
from stead.language.habits.notes import read_noted
from stead.language.habits.pausing import read_pause
from stead.language.habits.reports import (
    read_abstinence,
    read_back_reference,
    read_doubtful_report,
    read_redating,
    read_report,
)
from stead.language.handoffs import guess_calendar, read_calendar, read_profile
from stead.language.lexicon import Lang, language_of
from stead.language.queries import read_query
from stead.language.readings import FoundTime, KnownHabit, Reading, Understanding, World
from stead.language.safety import urgent
from stead.language.scene import Scene
from stead.language.talk import read_nothing, read_small_talk, read_undo
from stead.language.tracking.climbs import read_climb_plan
from stead.language.tracking.figures import without_measures
from stead.language.tracking.habits import read_tracked_with_habit, without_offers
from stead.language.tracking.illness import read_illness
from stead.language.tracking.plates import read_plates
from stead.language.tracking.report import TRACKED
from stead.language.tracking.reports import read_intention
from stead.language.tracking.same_outing import with_outing_extended
from stead.language.tracking.settings import read_setting
from stead.language.tracking.swaps import read_deletion, read_renaming, read_swap
from stead.language.tracking.workouts import read_planned_workout
from stead.language.when import TooMuchToReadError, found_times, limited_to

_CLAUSE_READERS: tuple[Callable[[Clause, Scene], Readings], ...] = (
    read_small_talk,
    read_setting,
    read_plates,
    read_climb_plan,
    read_breakdown,
    read_swap,
    read_query,
    read_illness,
    read_tracked_with_habit,
    read_pause,
    read_planned_workout,
    read_deletion,
    read_renaming,
    read_command,
    read_undo,
    read_change,
    read_abstinence,
    read_report,
    read_back_reference,
    read_redating,
    read_skipped,
    read_not_logged,
    read_intention,
    read_creation,
    read_profile,
    read_command_for_unknown,
    read_calendar,
    read_doubtful_report,
    read_possible_creation,
    guess_calendar,
    read_nothing,
)
"""The first to return a reading has the clause."""

_STRETCH = re.compile(
    rf".{{1,{LONGEST_CLAUSE_CHARS}}}(?:(?<=[.!?。\n])(?!\d)|$)|.{{1,{LONGEST_CLAUSE_CHARS}}}", re.DOTALL
)
"""Whole sentences where they fit."""
_UNIT = re.compile(r"(?<=\d) ?[A-Za-z]{1,3}(?![A-Za-z])|(?i:rpe)")
_STEPS_TO_READ, _STEPS_TO_ANSWER = 14_000, 8_000
"""A message is read while its user's write lock is held."""
_ENDINGS = ("DeleteHabit", "ArchiveHabit")
_ASIDES = ("chatter", "nothing_open")


def read(message: str, world: World, *, with_times: bool = True) -> Understanding:
    lang = _language(message, world)
    with limited_to(_STEPS_TO_READ):
        scene = Scene(world, Grammar(lang))
        readings = read_noted(message, scene, _readings) or _readings(message, scene)
        times: tuple[FoundTime, ...] = ()
        if with_times:
            is_measured = len(message) <= LONGEST_CLAUSE_CHARS and any(each.type in TRACKED for each in readings)
            times = _times(without_measures(message, scene.grammar) if is_measured else message, world)
    if what := urgent(message):
        rest = (reading for reading in readings if reading.kind != "none")
        readings = (Reading(message, "none", args={"what": what}, reason="urgent"), *rest)
    return Understanding(lang, readings, times)


def answer(message: str, pending: Reading, world: World) -> Readings | None:
    """What the message makes of an open question, with anything else that it says. None if it is no answer."""
    if pending.question is None or urgent(message):
        return None
    scene = Scene(world, Grammar(_language(message, world)))
    with limited_to(_STEPS_TO_ANSWER), suppress(TooMuchToReadError):
        readings = answer_event(message, pending, world) if pending.question.topic.startswith("event") else None
        return settle(message, pending, scene, _readings) if readings is None else readings
    return None


def _times(message: str, world: World) -> tuple[FoundTime, ...]:
    times: list[FoundTime] = []
    with suppress(TooMuchToReadError):
        for stretch in [message] if len(message) <= LONGEST_CLAUSE_CHARS else _STRETCH.findall(message):
            times += found_times(stretch, world.now, world.zone)
    return tuple(times)


def _language(message: str, world: World) -> Lang:
    """A habit's title says nothing about the language around it, and nor does the unit of a figure."""
    around = message
    for habit in world.habits:
        around = around.replace(habit.title, " ")
    around = _UNIT.sub(" ", around)
    return language_of(around if any(character.isalpha() for character in around) else message)


def _readings(message: str, scene: Scene) -> Readings:
    read: list[Readings] = []
    try:
        if correction := read_correction(message, scene, _readings):
            return correction
        for clause in with_days_named(split(message, scene), scene):
            if read and (amended := _amended(read[-1], clause, scene)):
                read[-1] = amended
                continue
            read.append(_read_clause(clause, scene))
            scene = _after(clause, read[-1], scene)
            read = with_outing_extended(read, clause, scene)
    except TooMuchToReadError:
        # What was not reached may take back what was, so none of it counts.
        return (Reading(message, "none", reason="not_understood"),)
    readings = without_offers(_without_preambles([reading for each in read for reading in each]), scene)
    if len([each for each in readings if each.reason not in _ASIDES]) > 1:
        # Beside something that was understood, a guess is more often a remark on it than a request.
        readings = [
            Reading(each.text, "none", reason="not_understood") if each.reason == "guess" else each for each in readings
        ]
    substance = [reading for reading in readings if reading.reason not in _ASIDES]
    return tuple(_once(substance, read) or readings[-1:]) or (Reading(message, "none", reason="chatter"),)


def _read_clause(clause: Clause, scene: Scene) -> Readings:
    if not clause.text:
        return (clause.nothing("not_understood"),)
    readings = next(readings for reader in _CLAUSE_READERS if (readings := reader(clause, scene)))
    return ask_which_day(clause, readings, scene) or readings


def _without_preambles(readings: list[Reading]) -> list[Reading]:
    """Before "remove that habit", "I'm done with Spanish" is the reason and no log."""
    ended = [
        each.args.get("title") for each in readings if each.type in _ENDINGS and each.args.get("archived") is not False
    ]
    return [each for each in readings if each.type != "LogHabit" or each.args.get("title") not in ended]


def _once(readings: list[Reading], by_clause: list[Readings]) -> list[Reading]:
    """Drops an action that only repeats the clause before, as in "I ran, log it"."""
    echoes = {
        id(reading)
        for earlier, later in pairwise(by_clause)
        for reading in later
        if reading.kind == "action"
        and "value" not in reading.args
        and reading.type not in ("LogWater", "LogSets")
        and any((each.kind, each.type, each.args) == ("action", reading.type, reading.args) for each in earlier)
    }
    return [reading for reading in readings if id(reading) not in echoes]


def _amended(earlier: Readings, clause: Clause, scene: Scene) -> Readings:
    """The clause before, as "just kidding", "I mean yesterday" or "remind me 10 minutes before" leaves it."""
    if not any(reading.kind in ("action", "ask") for reading in earlier):
        return ()
    if scene.grammar.full("retraction", clause.text):
        return (clause.nothing("declined"),)
    # In "ran on Thursday, forgot to log it", the log has been made.
    if (
        earlier[-1].kind == "action"
        and str(earlier[-1].type).startswith("Log")
        and scene.grammar.full("log_it", clause.text)
    ):
        return earlier
    if clause.text and (fixed := corrected(earlier, clause.source, scene)):
        return fixed
    if clause.text and (followed := follow_event(earlier[-1], clause.source, scene.world)):
        return (*earlier[:-1], *followed)
    sketch = scene.sketch(clause.text)
    day = sketch.dated[0].date if sketch.dated else None
    if day and scene.grammar.full("correction", sketch.text) and all("date" in each.args for each in earlier):
        return (
            (replace(earlier[0], args={**earlier[0].args, "date": day.isoformat()}),)
            if earlier[0].kind == "action"
            else ()
        )
    return ()


def _after(clause: Clause, readings: Readings, scene: Scene) -> Scene:
    """The scene for the next clause: with any new habits, and with "it" pointing at what this one named."""
    made = [
        KnownHabit("", title, bool(args.get("isBadHabit")), args.get("unit"), args.get("target"))
        for args in (each.args for each in readings if (each.kind, each.type) == ("action", "CreateHabit"))
        for title in (*args.get("subHabits", ()), args["title"])
    ]
    named = [mention.habits[0] for mention in scene.sketch(clause.text).mentions if mention.is_sure]
    last = made[-1] if made else named[0] if named else None
    if last is None and any(each.kind in ("action", "ask") and "title" in each.args for each in readings):
        last = next((habit for habit in scene.world.habits if habit.title == readings[0].args.get("title")), None)
    elif last is None:
        return scene
    return scene.after(made, last)
