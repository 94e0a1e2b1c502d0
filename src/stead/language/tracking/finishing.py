"""Finishes a report or a plan from the answer to a question about it."""

from dataclasses import replace

from stead.language.clauses.clause import Clause
from stead.language.habits.days import days_of
from stead.language.habits.naming import Readings
from stead.language.readings import Reading
from stead.language.scene import Scene
from stead.language.tracking.amending import amended
from stead.language.tracking.climbs import plan_fields, plan_or_question
from stead.language.tracking.figures import MINUTES, figured, tidy
from stead.language.tracking.lifts import find_lifts, is_only_figures, lift_names, plain_name
from stead.language.tracking.weighing import body_figure, is_only_a_weight, weigh_in

_MOST_BARE_HOURS = 20
_LONGEST_NAME_WORDS = 4


def finish(clause: Clause, pending: Reading, afresh: Readings, scene: Scene) -> Readings:
    """Empty if the clause is no answer. `afresh` is how it reads with no question open."""
    topic = pending.question.topic if pending.question else ""
    if scene.grammar.start("no_answer", clause.text) and topic != "climb_plan":
        return ()
    if topic == "climb_plan":
        return _plan(clause, pending, scene)
    if topic == "log_date":
        is_date = scene.sketch(clause.text).dated and not scene.grammar.without("detail", scene.undated(clause.text))
        days = (days_of(clause, scene) if is_date else None) or ()
        return tuple(_done(pending, date=str(day)) for day in days if day <= scene.world.today)
    if topic in ("which_reps", "no_last_time"):
        return _sets(clause, pending, scene)
    if topic == "which_weight" and (figure := body_figure(figured(clause.text), scene)):
        report = weigh_in(*figure, scene)
        return () if report.missing or not is_only_a_weight(clause.text, scene) else (_done(pending, **report.args),)
    is_idle = all(each.reason == "not_understood" for each in afresh)
    if topic == "which_exercise":
        names = lift_names(clause.text, scene)
        is_name = is_idle and len(clause.text.split()) <= _LONGEST_NAME_WORDS
        return (_done(pending, exercise=plain_name(names[0][0] if names else clause.text)),) if is_name else ()
    if topic in ("how_much_water", "which_sport", "which_measures", "which_food") and pending.type:
        args = amended(pending.type, {"sport": None, **pending.args}, clause.text, scene)
        if args and args.keys() - pending.args.keys():
            return (_done(pending, **args),)
        return (_done(pending, text=clause.text),) if topic == "which_food" and is_idle else ()
    return ()


def _done(pending: Reading, **fields: object) -> Reading:
    return replace(pending, kind="action", args={**pending.args, **fields}, question=None)


def _sets(clause: Clause, pending: Reading, scene: Scene) -> Readings:
    """The answer is read with the words that it completes, and alone if they do not fit together."""
    if not pending.question or not is_only_figures(clause.text, scene):
        return ()
    earlier = scene.grammar.without("same_as_before", pending.question.state["words"])
    for words in (f"{earlier}, {clause.text}", f"{pending.args['exercise']} {clause.text}"):
        if (reports := find_lifts(words, scene)) and not reports[-1].missing:
            return (_done(pending, sets=reports[-1].args["sets"]),)
    return ()


def _plan(clause: Clause, pending: Reading, scene: Scene) -> Readings:
    known, said = dict(pending.args), figured(clause.text)
    if scene.grammar.find("says_done", clause.text) and not scene.grammar.find("weekly", clause.text):
        return ()
    if "goalVerticalDistance" in known and scene.grammar.full("no_climbing", clause.text):
        return plan_or_question(known | {"baselineVerticalDistance": 0, "baselineDuration": 0}, clause, scene)
    args = plan_fields(clause.text, known, scene)
    if args == known and said.outline == "#" and not said.figures[0].unit:
        value = said.figures[0].value
        args["baselineDuration"] = tidy(value * (MINUTES["h"] if value <= _MOST_BARE_HOURS else 1), 0)
    is_answer = any(name.startswith(("goal", "baseline")) for name in args.keys() - known.keys())
    return plan_or_question(args, clause, scene) if is_answer else ()
