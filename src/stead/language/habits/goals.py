"""Reads a request to break a goal down."""

from stead.language.clauses.clause import Clause
from stead.language.habits.naming import Readings, as_title
from stead.language.readings import Question
from stead.language.scene import Scene


def read_breakdown(clause: Clause, scene: Scene) -> Readings:
    grammar = scene.grammar
    match = grammar.find("breakdown", clause.text)
    if not match or clause.mood == "other_person" or grammar.find("refused_breakdown", clause.text):
        return ()
    goal = _goal(match["goal"] or "", scene)
    if not goal or grammar.full("target_pronoun", goal):
        goal = _goal(clause.text[: match.start()], scene)
    if grammar.full("not_a_goal", goal):
        return ()
    if not goal:
        return (clause.ask("CreateHabit", {}, Question("habit_goal", grammar.say("goal"))),)
    return (clause.ask("SuggestBreakdown", {"title": as_title(goal)}),)


def _goal(words: str, scene: Scene) -> str:
    return scene.grammar.trim(words, "goal_start", "goal_end")
