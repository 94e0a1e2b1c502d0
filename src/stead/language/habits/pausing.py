"""Reads pauses, which cover every habit."""

from datetime import timedelta

from stead.language.clauses.clause import Clause, confirmation
from stead.language.habits.naming import Readings
from stead.language.scene import Scene
from stead.language.when import find_durations


def read_pause(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if clause.mood not in ("plain", "future"):
        return ()
    if grammar.full("resume", text):
        return (clause.action("ResumeHabits", {}),)
    if grammar.full("pause", text):
        return (clause.action("PauseHabits", pause_dates(text, scene)),)
    if grammar.full("pause_hint", text):
        dates = pause_dates(text, scene)
        if "until" in dates or any(mention.is_sure for mention in scene.sketch(text).mentions):
            question = grammar.say("pause_until" if "until" in dates else "pause", **dates)
            return (confirmation((clause.action("PauseHabits", dates),), question, scene),)
    return ()


def pause_dates(text: str, scene: Scene) -> dict[str, str]:
    first, last = scene.world.today, None
    phrases = [phrase for phrase in scene.times(text, "future") if phrase.date]
    for phrase in phrases:
        is_range = phrase.end_date and not phrase.is_period
        if not is_range and scene.grammar.find("until", text[: phrase.end]):
            last = phrase.end_date or phrase.date
        elif phrase.date:
            first = max(first, phrase.date) if phrase.is_period else phrase.date
            last = phrase.end_date or (None if scene.grammar.find("onwards", text[: phrase.end]) else phrase.date)
    for duration in find_durations(text):
        is_apart = all(duration.end <= phrase.start or duration.start >= phrase.end for phrase in phrases)
        if is_apart and 1 <= duration.length.days <= 3660:
            last = first + timedelta(duration.length.days - 1)
    return {"from": first.isoformat()} | ({"until": last.isoformat()} if last else {})
