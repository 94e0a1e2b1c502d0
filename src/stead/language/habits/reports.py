"""Reads "I meditated yesterday". Only a clause that fits a known shape from end to end is logged unasked."""

from datetime import date
from typing import Literal

from stead.language.clauses.clause import Clause, confirmation
from stead.language.events.words import show
from stead.language.grammar import part
from stead.language.habits.amounts import find_amounts
from stead.language.habits.days import days_of
from stead.language.habits.entries import doubtful_logs, logs, offer_to_create
from stead.language.habits.mentions import Mention
from stead.language.habits.naming import Readings, active_habits, for_one_of
from stead.language.habits.titles import parse_title
from stead.language.numbers import find_numbers
from stead.language.readings import KnownHabit
from stead.language.scene import Scene
from stead.language.when import find_recurrence

_Evidence = Literal["sure", "doubtful"]


def read_report(clause: Clause, scene: Scene) -> Readings:
    """A report that leaves no doubt, about a habit that the user has."""
    mention = _subject(clause, scene)
    if not mention or not mention.is_sure or _evidence(clause, scene) != "sure":
        return ()
    return for_one_of(mention.habits, lambda habit: _reported(habit, clause, scene), clause, scene)


def read_doubtful_report(clause: Clause, scene: Scene) -> Readings:
    """What may be a report, or is one about something that is not yet a habit. It always asks."""
    mention = _subject(clause, scene)
    evidence = mention and _evidence(clause, scene)
    if not mention or not evidence or (evidence == "doubtful" and not mention.is_sure):
        return ()
    if mention.activity:
        return offer_to_create(mention.activity, clause, scene)
    act = doubtful_logs if len(mention.habits) == 1 else logs
    return for_one_of(mention.habits, lambda habit: act(habit, clause, scene), clause, scene)


def read_abstinence(clause: Clause, scene: Scene) -> Readings:
    """Going without is the deed itself, for a habit such as "No sugar" that is not kept as a bad one."""
    sketch = scene.sketch(clause.text)
    if clause.mood not in ("plain", "negated") or not sketch.mentions or not sketch.mentions[0].is_sure:
        return ()
    habit = sketch.mentions[0].habits[0]
    if _is_kept_by_abstaining(habit) and scene.grammar.full("abstained", sketch.text) and _is_past(clause, scene):
        return logs(habit, clause, scene)
    return ()


def read_back_reference(clause: Clause, scene: Scene) -> Readings:
    """Reads "I took them today", and "did everything"."""
    grammar, sketch, last = scene.grammar, scene.sketch(clause.text), scene.world.last_habit
    if clause.mood != "plain" or not _is_past(clause, scene):
        return ()
    if grammar.full("every_habit", sketch.text):
        habits = [habit for habit in active_habits(scene) if not habit.is_bad_habit]
        entries = tuple(entry for habit in habits for entry in logs(habit, clause, scene))
        titles = grammar.say("list_gap").join(habit.title for habit in habits)
        return (confirmation(entries, grammar.say("log_all", titles=titles), scene),) if entries else ()
    if last and sketch.dated and not sketch.text:
        return doubtful_logs(last, clause, scene)
    if last and grammar.full("report_of_it", sketch.text):
        return (doubtful_logs if last.is_bad_habit else logs)(last, clause, scene)
    return ()


def read_redating(clause: Clause, scene: Scene) -> Readings:
    """Reads "oops, that was yesterday". The turn before may not have been a log, so it asks."""
    grammar, sketch, last = scene.grammar, scene.sketch(clause.text), scene.world.last_habit
    if not (last and sketch.dated and grammar.full("correction", sketch.text) and _is_past(clause, scene)):
        return ()
    entry, *more = logs(last, clause, scene)
    if more or entry.kind != "action" or last.target is not None:
        return ()
    text = grammar.say("redate", title=last.title, date=show(grammar.lang, date.fromisoformat(entry.args["date"])))
    return (confirmation((clause.action("Undo", {"about": last.title}), entry), text, scene),)


def _subject(clause: Clause, scene: Scene) -> Mention | None:
    mentions = scene.sketch(clause.text).mentions
    if clause.mood != "plain" or not mentions or scene.grammar.find("idiom", clause.text):
        return None
    is_routine = find_recurrence(clause.text) and not scene.sketch(clause.text).dated
    return mentions[0] if _is_past(clause, scene) and not is_routine else None


def _is_past(clause: Clause, scene: Scene) -> bool:
    return all(day <= scene.world.today for day in days_of(clause, scene) or ())


def _evidence(clause: Clause, scene: Scene) -> _Evidence | None:
    grammar, sketch = scene.grammar, scene.sketch(clause.text)
    named = range(sketch.mentions[0].start, sketch.mentions[0].end)
    if any(amount.value == 0 and amount.start not in named for amount in sketch.amounts):
        return None
    reports = list(grammar.each_full("report", sketch.text))
    could_lie_ahead = _could_lie_ahead(clause, scene)
    is_tenseless = grammar.full("tenseless", clause.text[: sketch.mentions[0].end])
    if is_tenseless and sketch.has_clock and could_lie_ahead:
        return None
    if not could_lie_ahead:
        reports += grammar.each_full("terse_report", sketch.text)
    present = grammar.full("present_report", sketch.text)
    is_over = not could_lie_ahead and any(day < scene.world.today for day in days_of(clause, scene) or ())
    if present and (is_over or grammar.find("already", sketch.text)):
        reports.append(present)
    if any(grammar.full("harmless_tail", report["tail"]) for report in reports):
        return "sure"
    is_bare = present and not could_lie_ahead and grammar.full("harmless_tail", present["tail"])
    is_loose = grammar.full("loose_report", sketch.text)
    return "doubtful" if is_bare or is_loose or any(part(report, "verb") for report in reports) else None


def _could_lie_ahead(clause: Clause, scene: Scene) -> bool:
    if not scene.sketch(clause.text).times:
        return False
    today = scene.world.today
    return any(
        (phrase.date or today) > today or ((phrase.date or today) == today and phrase.clock is not None)
        for phrase in scene.times(clause.text, "future")
    )


def _is_kept_by_abstaining(habit: KnownHabit) -> bool:
    return parse_title(habit.title).is_avoiding and not habit.is_bad_habit and habit.target is None


def _reported(habit: KnownHabit, clause: Clause, scene: Scene) -> Readings:
    grammar, sketch = scene.grammar, scene.sketch(clause.text)
    is_ticked = grammar.find("ticked", sketch.text)
    if _is_kept_by_abstaining(habit) and not is_ticked:
        return (clause.nothing("chatter"),)
    # A tick beside a bad habit, or "done with smoking", may well mean a clean day.
    if habit.is_bad_habit and (is_ticked or grammar.find("avoided", sketch.text)):
        return doubtful_logs(habit, clause, scene)
    return (doubtful_logs if _may_fall_short(habit, clause, scene) else logs)(habit, clause, scene)


def _may_fall_short(habit: KnownHabit, clause: Clause, scene: Scene) -> bool:
    """The title sets a bar ("Sleep 8 hours", "Bed by 11"), and the report gives a figure that may not meet it."""
    bars, sketch = find_amounts(habit.title, scene.grammar), scene.sketch(clause.text)
    if habit.target is not None or habit.is_bad_habit or not bars:
        return False
    bar = bars[0]
    if scene.grammar.find("cutoff", habit.title[: bar.start]):
        return any(number.value != bar.value for number in find_numbers(clause.text))
    worths = (amount.worth_in(bar.unit) for amount in sketch.amounts)
    return any(worth is None or worth < bar.value for worth in worths)
