"""Reads a request for a vertical plan, and asks for the figures that it lacks."""

from datetime import timedelta
from typing import Any

from stead.core.fields import WEEKDAYS
from stead.language.clauses.clause import Clause
from stead.language.habits.naming import Readings
from stead.language.readings import Choice, Question
from stead.language.scene import Scene, blanked
from stead.language.tracking.figures import METRES, MINUTES, Figure, Figured, figured, tidy

_GOAL, _BASELINE, _MINUTES = "goalVerticalDistance", "baselineVerticalDistance", "baselineDuration"
_NEAREST_GOAL = timedelta(days=14)
"""A climb sooner than this is an outing, unless a plan is asked for by name."""


def read_climb_plan(clause: Clause, scene: Scene) -> Readings:
    grammar, text = scene.grammar, clause.text
    if clause.mood in ("question", "other_person"):
        return ()
    if grammar.full("replan", text):
        return (clause.ask("ReplanVertical", {}),)
    is_asked_for = bool(grammar.find("climb_plan", text))
    if grammar.find("habit_word", text) or not (is_asked_for or _gives_a_height(text, scene)):
        return ()
    args = plan_fields(text, {}, scene)
    is_soon = "endDate" in args and args["endDate"] < str(scene.world.today + _NEAREST_GOAL)
    is_aim = _GOAL in args and grammar.find("aim", text) and grammar.find("climbing", text) and not is_soon
    if clause.mood in ("negated", "hypothetical") and not (is_asked_for and _GOAL in args):
        return ()
    return plan_or_question(args, clause, scene) if is_asked_for or is_aim else ()


def continues_plan(left: str, right: str, scene: Scene) -> bool:
    grammar = scene.grammar
    if grammar.find("climb_plan", right):
        return _gives_a_height(left, scene) and not grammar.find("says_done", left)
    if not (grammar.find("climb_plan", left) or _gives_a_height(left, scene)):
        return False
    said = figured(right)
    is_figure = said.having("m", "ft") or (said.having(*MINUTES) and not scene.sketch(right).mentions)
    is_own_report = grammar.find("says_done", right) and not grammar.find("weekly", right) and said.having("m", "ft")
    return bool((is_figure and not is_own_report) or grammar.find("plan_detail", right))


def plan_fields(text: str, known: dict[str, Any], scene: Scene) -> dict[str, Any]:
    """What is known, with what the words add. A height that nothing marks is the first one still missing."""
    grammar, args = scene.grammar, dict(known)
    phrases = [phrase for phrase in scene.times_apart(text, "future") if phrase.date]
    for phrase in phrases:
        if phrase.date and phrase.is_weekday_only and grammar.find("long_day", text):
            args["longDay"] = WEEKDAYS[phrase.date.weekday()]
        elif grammar.find("plan_start", text[: phrase.end]):
            args["startDate"] = str(phrase.date)
        elif phrase.date and phrase.date > scene.world.today:
            args |= {"endDate": str(phrase.date), "flexibleEndDate": False}
    said = figured(blanked(text, ((phrase.start, phrase.end) for phrase in phrases), grammar.space))
    is_answer = bool(known) or len(said.outline) < 2
    heights = said.having("m", "ft") or (said.having("") if is_answer else [])
    if _GOAL in args and _BASELINE in args and not said.having("m", "ft"):
        heights = []
    for figure in heights:
        usual = "ft" if scene.world.units == "imperial" else "m"
        unit = args.setdefault("unit", figure.unit or usual)
        args[_field_of(figure, said, args, scene)] = tidy(figure.value * METRES[figure.unit or unit] / METRES[unit], 0)
    if times := said.having(*MINUTES):
        args[_MINUTES] = tidy(sum(each.value * MINUTES[each.unit] for each in times), 0)
    return args


def plan_or_question(args: dict[str, Any], clause: Clause, scene: Scene) -> Readings:
    missing = next((name for name in (_GOAL, _BASELINE, _MINUTES) if name not in args), None)
    if missing is None:
        return (clause.action("CreateVerticalPlan", args),)
    text, choices = scene.grammar.say(missing), ()
    if missing == _BASELINE and (usual := scene.world.records.usual_climb()):
        height, minutes = round(usual[0] / METRES[args["unit"]]), round(usual[1])
        text = scene.grammar.say("usual_climb", height=f"{height:,}", unit=args["unit"], minutes=minutes)
        offered = clause.action("CreateVerticalPlan", {_MINUTES: minutes, **args, _BASELINE: height})
        question = Question("climb_plan", text, (Choice(scene.grammar.say("yes"), (offered,)),))
        return (clause.ask("CreateVerticalPlan", args, question),)
    return (clause.ask("CreateVerticalPlan", args, Question("climb_plan", text, choices)),)


def _gives_a_height(text: str, scene: Scene) -> bool:
    """As a usual week or as an aim."""
    grammar = scene.grammar
    is_framed = grammar.find("aim", text) or grammar.find("weekly", text)
    return bool(is_framed and figured(text).having("m", "ft") and grammar.find("climbing", text))


def _field_of(figure: Figure, said: Figured, args: dict[str, Any], scene: Scene) -> str:
    grammar, before = scene.grammar, said.text[: figure.start]
    aim, usual = (max((each.end() for each in grammar.find_all(rule, before)), default=0) for rule in ("aim", "weekly"))
    if grammar.start("after_weekly", said.after(figure)) or (usual > aim and _BASELINE not in args):
        return _BASELINE
    return _BASELINE if _GOAL in args and aim <= usual and _BASELINE not in args else _GOAL
