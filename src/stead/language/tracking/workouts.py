"""Reads "finished my workout", which offers to log the planned sets."""

from stead.language.clauses.clause import Clause, confirmation
from stead.language.habits.days import days_of
from stead.language.habits.naming import Readings
from stead.language.habits.reports import read_report
from stead.language.scene import Scene


def read_planned_workout(clause: Clause, scene: Scene) -> Readings:
    grammar = scene.grammar
    is_done = clause.mood == "plain" and grammar.full("workout_done", scene.undated(clause.text))
    if not is_done or days_of(clause, scene) != [scene.world.today]:
        return ()
    planned = scene.world.records.planned_sets()
    logs = tuple(clause.action("LogSets", {**args, "date": str(scene.world.today)}) for args in planned)
    if not logs:
        return ()
    if not grammar.find("as_planned", clause.text):
        logs = (confirmation(logs, grammar.say("as_prescribed"), scene),)
    return (*read_report(clause, scene), *logs)
