"""Hands a clause to the readers of the calendar and of the profile."""

from dataclasses import replace

from stead.language.clauses.clause import Clause
from stead.language.clauses.that_day import on_day
from stead.language.events import guess_event, read_event
from stead.language.habits.naming import Readings
from stead.language.interview.changes import read_profile_change
from stead.language.scene import Scene
from stead.language.tracking.profile import read_chinese_change


def read_calendar(clause: Clause, scene: Scene) -> Readings:
    if clause.is_mood_shared:
        return ()
    # The words as typed make the better title; respelled, they may be easier to read.
    wordings = [clause.source, scene.grammar.trim(clause.text, None, "closing_add")]
    if day := clause.shared_day:
        wordings = [words if str(day) in words else on_day(words, day, scene) for words in wordings]
    readings = next((found for words in dict.fromkeys(wordings) if (found := read_event(words, scene.world))), ())
    if clause.mood == "question" and any((each.kind, each.type) == ("action", "CreateEvent") for each in readings):
        return ()
    return tuple(replace(reading, text=clause.source) for reading in readings)


def guess_calendar(clause: Clause, scene: Scene) -> Readings:
    if (
        clause.is_mood_shared
        or clause.mood == "other_person"
        or (clause.mood == "plain" and scene.grammar.start("past_statement", clause.text))
        or any(each.is_sure for each in scene.sketch(clause.text).mentions)
    ):
        return ()
    guess = guess_event(clause.source, scene.world)
    return (guess,) if guess else ()


def read_profile(clause: Clause, scene: Scene) -> Readings:
    if clause.mood in ("question", "hypothetical", "other_person"):
        return ()
    is_chinese = scene.grammar.lang == "zh"
    changes = read_chinese_change(clause.text) if is_chinese else read_profile_change(clause.source, scene.world.units)
    return (clause.ask("UpdateProfile", {"changes": changes}),) if changes else ()
