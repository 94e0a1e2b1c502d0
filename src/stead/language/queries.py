"""Reads questions about the user's own habits, plans and profile."""

from typing import Any

from stead.language.clauses.clause import Clause
from stead.language.habits.naming import Readings, for_one_of
from stead.language.readings import KnownHabit
from stead.language.scene import Scene
from stead.language.tracking.meals import SLOTS
from stead.language.tracking.questions import first_of, read_tracking_question

_ASPECTS = ("longest", "last", "streak", "count", "done", "general")
_TOPICS = ("calories", "water", "goal", "level", "body", "limitations", "diet", "schedule", "plan", "summary")


def read_query(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if grammar.full("help", text):
        return (clause.query("Help", {}),)
    is_shorthand = clause.mood == "plain" and grammar.find("query_noun", text)
    if clause.mood != "question" and not grammar.find("asking", text) and not is_shorthand:
        return ()
    return read_tracking_question(clause, scene) or _habit_status(clause, scene) or _about_plans(clause, scene)


def _habit_status(clause: Clause, scene: Scene) -> Readings:
    sketch, last = scene.sketch(clause.text), scene.world.last_habit
    mention = next((each for each in sketch.mentions if each.habits), None)
    habits = mention.habits if mention else [last] if last and scene.grammar.find("about_it", clause.text) else []
    aspect = first_of("status", _ASPECTS, clause.text, scene)
    if not aspect and scene.grammar.full("bare", sketch.text):
        aspect = "done"
    if not aspect or scene.grammar.find("advice", clause.text):
        return ()
    args: dict[str, Any] = {"aspect": "streak" if aspect == "general" else aspect}
    if phrase := next((each for each in sketch.dated if each.date), None):
        args |= {"from": str(phrase.date), "to": str(phrase.end_date or phrase.date)}

    def status(habit: KnownHabit) -> Readings:
        return (clause.query("HabitStatus", {"habitId": habit.id, "title": habit.title} | args),)

    if not habits and sketch.mentions and not _about_plans(clause, scene):
        return (clause.query("HabitStatus", {"title": sketch.mentions[0].activity} | args),)
    return for_one_of(habits, status, clause, scene)


def _about_plans(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if topic := first_of("profile", _TOPICS, clause.text, scene):
        return () if grammar.find("how_to", text) else (clause.query("Profile", {"topic": topic}),)
    if grammar.find("how_to", text):
        return ()
    if aspect := first_of("habits", ("done", "due", "all"), clause.text, scene):
        return (clause.query("Habits", {"aspect": aspect} | _date(clause, scene, is_past=aspect == "done")),)
    if grammar.find("workout", text):
        return (clause.query("Workout", _date(clause, scene)),)
    if grammar.find("meals", text):
        slot = first_of("slot", SLOTS, clause.text, scene)
        return (clause.query("Meals", _date(clause, scene) | ({"slot": slot} if slot else {})),)
    return ()


def _date(clause: Clause, scene: Scene, *, is_past: bool = False) -> dict[str, str]:
    days = (phrase.date for phrase in scene.times(clause.text, "past" if is_past else "future") if phrase.date)
    return {"date": day.isoformat()} if (day := next(days, None)) else {}
