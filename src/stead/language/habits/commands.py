"""Reads "log", "skip" and "unlog"."""

import re
from collections.abc import Callable, Sequence

from stead.language.clauses.clause import Clause, confirmation
from stead.language.grammar import part
from stead.language.habits.days import days_of
from stead.language.habits.entries import dated, doubtful_logs, logs, offer_to_create
from stead.language.habits.naming import Readings, for_one_of, habits_named, name_of, unknown_title
from stead.language.readings import KnownHabit
from stead.language.scene import DONE, NAMED, Scene

_RULES = {"unlog": "UnlogHabit", "skip": "SkipHabit", "log": "LogHabit"}
_MARK = re.compile(f"[{NAMED}{DONE}]")


def read_command(clause: Clause, scene: Scene) -> Readings:
    """A command about a habit that the user has."""
    for type_, match in _commands(clause, scene):
        if part(match, "backdated") and (days_of(clause, scene) or [scene.world.today])[-1] >= scene.world.today:
            continue
        if habits := _targets(match["target"], clause, scene):
            return for_one_of(habits, _act(type_, match, clause, scene), clause, scene)
    return ()


def read_command_for_unknown(clause: Clause, scene: Scene) -> Readings:
    """An outright command goes ahead with the title that it gives, so that the user sees it fail."""
    if scene.grammar.find("calendar_word", clause.text) and not scene.grammar.find("habit_word", clause.text):
        return ()
    for type_, match in _commands(clause, scene):
        if part(match, "sure") and (title := unknown_title(_in_words(match["target"], clause, scene), scene)):
            if type_ == "LogHabit" and not _sounds_like_a_habit(title, clause, scene):
                return offer_to_create(title, clause, scene)
            return dated(type_, {"title": title}, clause, scene, ahead=type_ == "SkipHabit")
    return ()


def read_skipped(clause: Clause, scene: Scene) -> Readings:
    """A report of having skipped may be a confession and not a request, so it asks."""
    match = scene.grammar.full("skipped_report", scene.sketch(clause.text).text)
    if not match or clause.mood != "plain":
        return ()

    def offer(habit: KnownHabit) -> Readings:
        if habit.is_bad_habit:
            return (clause.nothing("negated"),)
        skips = dated("SkipHabit", name_of(habit, scene), clause, scene)
        return (confirmation(skips, scene.grammar.say("skip", title=habit.title), scene),)

    return for_one_of(_targets(match["target"], clause, scene), offer, clause, scene)


def read_not_logged(clause: Clause, scene: Scene) -> Readings:
    """Reads "I never logged Friday's run". It may only explain a gap, so it asks."""
    match = scene.grammar.full("not_logged", scene.sketch(clause.text).text)
    if not match or clause.mood != "negated":
        return ()
    habits = [habit for habit in _targets(match["target"], clause, scene) if not habit.is_bad_habit]
    return for_one_of(habits, lambda habit: doubtful_logs(habit, clause, scene), clause, scene)


def _commands(clause: Clause, scene: Scene) -> list[tuple[str, re.Match[str]]]:
    sketch = scene.sketch(clause.text).text
    # "Going to skip" is still a decision, and "mark it not done" a command.
    moods = {"log": ("plain",), "skip": ("plain", "future", "negated"), "unlog": ("plain", "negated")}
    return [
        (type_, match)
        for rule, type_ in _RULES.items()
        if clause.mood in moods[rule]
        for match in scene.grammar.each_full(rule, sketch)
    ]


def _targets(target: str, clause: Clause, scene: Scene) -> Sequence[KnownHabit]:
    grammar, mentions = scene.grammar, scene.sketch(clause.text).mentions
    if grammar.full("target_pronoun", target):
        return habits_named(target, scene)
    match = grammar.full("target", target)
    return mentions[0].habits if match and mentions and grammar.full("harmless_tail", match["tail"]) else ()


def _act(type_: str, match: re.Match[str], clause: Clause, scene: Scene) -> Callable[[KnownHabit], Readings]:
    def act(habit: KnownHabit) -> Readings:
        if type_ != "LogHabit":
            is_ahead = type_ == "SkipHabit" and not part(match, "past")
            return dated(type_, name_of(habit, scene), clause, scene, ahead=is_ahead)
        may_mean_clean = habit.is_bad_habit and scene.grammar.find("avoided", match["target"])
        return (doubtful_logs if may_mean_clean else logs)(habit, clause, scene)

    return act


def _sounds_like_a_habit(title: str, clause: Clause, scene: Scene) -> bool:
    """Groceries are checked off too, and complaints are logged."""
    grammar, sketch = scene.grammar, scene.sketch(clause.text)
    has_sign = any(grammar.find(rule, clause.text) for rule in ("habit_word", "pastime", "own_log"))
    return bool(has_sign or sketch.mentions or sketch.dated or sketch.amounts or grammar.find("gerund", title.lower()))


def _in_words(target: str, clause: Clause, scene: Scene) -> str:
    said = iter(clause.text[mention.start : mention.end] for mention in scene.sketch(clause.text).mentions)
    return _MARK.sub(lambda _: next(said, ""), target)
