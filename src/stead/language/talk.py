"""Reads undoing and small talk, and says why any other clause leads to nothing."""

from datetime import date

from stead.language.clauses.clause import Clause
from stead.language.grammar import part
from stead.language.habits.naming import Readings
from stead.language.scene import Scene
from stead.language.tracking.questions import first_of
from stead.language.tracking.report import TRACKED
from stead.language.tracking.reports import reports_in

_REASONS = {
    "question": "advice",
    "hypothetical": "hypothetical",
    "other_person": "other_person",
    "negated": "negated",
}
_FEELINGS = ("pain", "sore", "low", "glad")


def read_small_talk(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    for reason in ("greeting", "thanks"):
        if grammar.full(reason, text):
            return (clause.nothing(reason),)
    if grammar.full("resting", text):
        return (clause.nothing("chatter"),)
    is_new_hour = grammar.start("second_try", clause.source) and grammar.full("choice_number", text)
    if (grammar.full("cancel_it", text) or is_new_hour) and scene.world.last_event:
        return ()
    is_after_a_log = any(done.type in TRACKED for done in scene.world.last_done)
    if (grammar.full("cancel_it", text) and scene.world.last_habit) or (
        is_after_a_log and grammar.full("remove_it", text)
    ):
        return (clause.action("Undo", {}),)
    if any(grammar.full(rule, text) for rule in ("yes", "no", "choice_number", "ordinals")):
        return (clause.nothing("nothing_open"),)
    return ()


def read_undo(clause: Clause, scene: Scene) -> Readings:
    match = scene.grammar.full("undo", clause.text)
    if not match or clause.mood not in ("plain", "negated"):
        return ()
    about = part(match, "about")
    habits = [habit for mention in scene.mentions(about) for habit in mention.habits]
    return (clause.action("Undo", {"about": habits[0].title if len(habits) == 1 else about} if about else {}),)


def read_nothing(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if clause.mood in ("plain", "negated", "habitual") and (about := first_of("feeling", _FEELINGS, text, scene)):
        return (clause.nothing("chatter", about=about),)
    if reason := _REASONS.get(clause.mood):
        return (clause.nothing(reason),)
    is_ahead = clause.mood == "future" or any(
        (each.date or date.min) > scene.world.today for each in scene.sketch(text).dated
    )
    if (clause.mood == "future" and scene.sketch(text).mentions) or (
        is_ahead and (reports_in(text, scene) or grammar.find("sport", text))
    ):
        return (clause.nothing("hypothetical"),)
    is_remark = clause.mood == "habitual" or grammar.find("idiom", text) or grammar.full("chatter", text)
    is_heading = scene.sketch(text).dated and not scene.sketch(text).text
    return (clause.nothing("chatter" if is_remark or is_heading else "not_understood"),)
