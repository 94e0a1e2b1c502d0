"""Reads tagging, renaming, rescheduling, archiving and deleting."""

import re
from collections.abc import Callable
from typing import Any

from stead.language.clauses.clause import Clause, confirmation
from stead.language.grammar import part
from stead.language.habits.creating import replacing
from stead.language.habits.drafts import part_titles
from stead.language.habits.naming import (
    Readings,
    active_habits,
    as_title,
    for_one_of,
    habits_named,
    name_of,
    unknown_title,
)
from stead.language.habits.schedules import Fields, take_schedule, take_target
from stead.language.readings import KnownHabit
from stead.language.scene import Scene

_Extra = Callable[[re.Match[str], Scene], Fields | None]


def _tags(match: re.Match[str], scene: Scene) -> Fields | None:
    names = [name.strip(" #\"'“”「」.") for name in scene.grammar.split("tag_gap", match["tags"])]
    return {"tagNames": names} if names and all(names) else None


def _new_title(match: re.Match[str], _: Scene) -> Fields | None:
    title = match["title"].strip(" \"'“”「」")
    return {"newTitle": as_title(title)} if title else None


def _changes(match: re.Match[str], scene: Scene) -> Fields | None:
    """None unless the words are a schedule or a target and nothing else. One date is the calendar's business."""
    schedule, rest = take_schedule(match["change"], scene)
    target, _ = take_target(rest, scene)
    is_one_day = len(schedule.get("days", ())) == 1 and not scene.grammar.find("repeats", match["change"])
    is_spent = target or not scene.grammar.trim(rest, "title_start", "title_end")
    if not is_spent or is_one_day or "dueDate" in schedule:
        return None
    if target and not scene.grammar.find("at_most", rest):
        del target["targetKind"]
    return replacing(schedule) | target or None


def _frequency(match: re.Match[str], scene: Scene) -> Fields | None:
    changes = _changes(match, scene)
    return changes if changes and "frequencyUnit" in changes else None


def _reminder_time(match: re.Match[str], scene: Scene) -> Fields | None:
    schedule, rest = take_schedule(match["time"], scene)
    is_daily = schedule.get("frequencyUnit", "Day") == "Day" and not schedule.keys() & {"days", "dueDate", "interval"}
    is_spent = not scene.grammar.trim(rest, "title_start", "title_end")
    is_dated = any(phrase.date for phrase in scene.times(match["time"], "future"))
    return (
        {"dueTime": schedule["dueTime"]} if "dueTime" in schedule and is_daily and is_spent and not is_dated else None
    )


def _description(match: re.Match[str], _: Scene) -> Fields:
    return {"description": part(match, "text").strip(" \"'“”「」") or None}


_RULES: tuple[tuple[str, str, _Extra], ...] = (
    ("untag", "RemoveTag", _tags),
    ("tag", "AssignTag", _tags),
    ("rename", "UpdateHabit", _new_title),
    ("describe", "UpdateHabit", _description),
    ("set_time", "UpdateHabit", _reminder_time),
    ("clear_time", "UpdateHabit", lambda *_: {"dueTime": None}),
    ("clear_target", "UpdateHabit", lambda *_: {"target": None, "unit": None}),
    ("make_bad", "UpdateHabit", lambda match, _: {"isBadHabit": not part(match, "good")}),
    ("update", "UpdateHabit", _changes),
    ("new_frequency", "UpdateHabit", _frequency),
    ("restore", "ArchiveHabit", lambda *_: {"archived": False}),
    ("archive", "ArchiveHabit", lambda *_: {}),
    ("delete", "DeleteHabit", lambda *_: {}),
)
_SAID_WITH_A_NO = ("archive", "delete", "clear_time", "clear_target", "make_bad")


def read_change(clause: Clause, scene: Scene) -> Readings:
    if clause.mood == "plain" and (parts := _new_parts(clause, scene)):
        return parts
    for rule, type_, extra in _RULES:
        if clause.mood not in ("plain", "future") and not (clause.mood == "negated" and rule in _SAID_WITH_A_NO):
            continue
        for match in scene.grammar.each_full(rule, clause.text):
            if (fields := extra(match, scene)) is not None and (
                found := _on_targets(type_, fields, match, clause, scene)
            ):
                return found
    return ()


def _new_parts(clause: Clause, scene: Scene) -> Readings:
    """Sub-habits for a habit that exists. They take its schedule."""
    for match in scene.grammar.each_full("add_part", clause.text):
        titles = part_titles(match["parts"], scene)

        def under(parent: KnownHabit, titles: tuple[str, ...] = titles) -> Readings:
            return tuple(clause.action("CreateHabit", {"title": title, "parentId": parent.id}) for title in titles)

        stored = [habit for habit in habits_named(match["target"], scene) if habit.id]
        if titles and stored:
            return for_one_of(stored, under, clause, scene)
    return ()


def _on_targets(type_: str, fields: Fields, match: re.Match[str], clause: Clause, scene: Scene) -> Readings:
    grammar, target = scene.grammar, match["target"]
    # With no habit in view, "delete it" may be about an event.
    if grammar.full("target_pronoun", target) and not scene.world.last_habit and "tagNames" not in fields:
        return ()

    def act(name: dict[str, Any]) -> Readings:
        action = clause.action(type_, name | fields)
        if type_ == "DeleteHabit":
            return (confirmation((action,), grammar.say("delete", title=name["title"]), scene),)
        return (action,)

    def on_habit(habit: KnownHabit) -> Readings:
        return act(name_of(habit, scene))

    if not target:
        # "..., tagged fitness" is about the habit before it.
        return on_habit(scene.world.last_habit) if scene.world.last_habit and clause.joint != "stop" else ()
    readings: Readings = ()
    for words in [target] if habits_named(target, scene) else grammar.split("item_gap", target):
        habits = habits_named(words, scene) or _offered_for_a_tag(type_, words, match, clause, scene)
        is_meant = part(match, "sure") or grammar.find("habit_word", clause.text)
        if habits:
            readings += for_one_of(habits, on_habit, clause, scene)
        elif (
            is_meant
            and (type_ != "AssignTag" or _could_be_a_habit(words, clause, scene))
            and (title := unknown_title(words, scene))
        ):
            readings += act({"title": title})
        else:
            return ()
    if type_ == "DeleteHabit" and len(readings) > 1 and all(each.args for each in readings):
        titles = grammar.say("list_gap").join(each.args["title"] for each in readings)
        deletions = tuple(clause.action(type_, each.args) for each in readings)
        return (confirmation(deletions, grammar.say("delete", title=titles), scene),)
    return readings


def _could_be_a_habit(words: str, clause: Clause, scene: Scene) -> bool:
    """People, photos and days are tagged too."""
    return bool(scene.grammar.find("habit_word", clause.text) or scene.mentions(words))


def _offered_for_a_tag(type_: str, words: str, match: re.Match[str], clause: Clause, scene: Scene) -> list[KnownHabit]:
    """The habits to ask between when a tag is for something else. One alone would be tagged unasked."""
    if type_ != "AssignTag" or not part(match, "sure") or _could_be_a_habit(words, clause, scene):
        return []
    habits = active_habits(scene)
    return habits if len(habits) > 1 and not scene.sketch(words).times else []
