"""Reads requests to swap a planned exercise or meal, and to rename or delete something that was logged."""

from stead.language.clauses.clause import Clause, confirmation
from stead.language.grammar import part
from stead.language.habits.days import days_of
from stead.language.habits.naming import Readings
from stead.language.scene import Scene
from stead.language.tracking.figures import figured
from stead.language.tracking.lifts import lift_names, plain_name
from stead.language.tracking.meals import slot_in

_DELETIONS = {"weight": "DeleteWeight", "water": "DeleteWater", "meal": "DeleteMealLog"}


def read_swap(clause: Clause, scene: Scene) -> Readings:
    grammar = scene.grammar
    matches = list(grammar.each_full("swap", scene.undated(clause.text)))
    if not matches or clause.mood in ("other_person", "hypothetical") or scene.sketch(clause.text).has_clock:
        return ()
    days = [phrase.date for phrase in scene.times(clause.text, "future") if phrase.date and not phrase.is_period]
    when = {"date": str(days[0])} if days else {}
    for match in matches:
        old, new = match["old"], grammar.trim(part(match, "new"), "swap_filler")
        new = "" if grammar.full("anything_else", new) else new
        if (names := lift_names(old, scene)) and not figured(new).figures:
            fields = {"exercise": plain_name(names[0][0])} | ({"replacement": new} if new else {})
            swap = clause.action("SwapExercise", fields | when)
        elif grammar.full("planned_meal", old) and not grammar.find("not_a_dish", clause.text):
            slot = slot_in(old, grammar)
            swap = clause.action("SwapMeal", ({"slot": slot} if slot else {}) | ({"dish": new} if new else {}) | when)
        else:
            continue
        is_firm = clause.mood != "question" and not part(match, "hint")
        return (swap,) if is_firm else (confirmation((swap,), grammar.say(f"sure_{swap.type}"), scene),)
    return ()


def read_renaming(clause: Clause, scene: Scene) -> Readings:
    match = scene.grammar.full("rename_exercise", clause.text) if clause.mood == "plain" else None
    if not match or any(each.is_sure for each in scene.mentions(match["old"])):
        return ()
    is_lift = lift_names(match["old"], scene) or scene.world.records.last_sets(match["old"])
    return (
        (clause.action("RenameExercise", {"exercise": match["old"], "newExercise": match["new"]}),) if is_lift else ()
    )


def read_deletion(clause: Clause, scene: Scene) -> Readings:
    grammar = scene.grammar
    match = grammar.full("delete_entry", scene.undated(clause.text)) if clause.mood == "plain" else None
    days = days_of(clause, scene) if match else None
    if not match or not days or days[0] > scene.world.today:
        return ()
    what, when = match["what"], {"date": str(days[0])}
    if grammar.full("entry_plan", what):
        return (confirmation((clause.action("DeleteVerticalPlan", {}),), grammar.say("delete_plan"), scene),)
    for name, type_ in _DELETIONS.items():
        if grammar.full(f"entry_{name}", what):
            return (clause.action(type_, when | ({"slot": slot} if (slot := slot_in(what, grammar)) else {})),)
    if grammar.full("entry_activity", what):
        return (confirmation((clause.action("DeleteActivity", {}),), grammar.say("delete_activity"), scene),)
    if grammar.full("entry_sets", what):
        names = lift_names(what, scene)
        deletion = clause.action("DeleteSets", when | ({"exercise": plain_name(names[0][0])} if names else {}))
        return (confirmation((deletion,), grammar.say("delete_sets", what=what), scene),)
    return ()
