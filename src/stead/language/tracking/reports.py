"""Decides whether a clause reports the user's own lift, outing, drink, weigh-in or meal, and for which day."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from stead.language.clauses.clause import Clause, confirmation
from stead.language.clauses.spelling import mended
from stead.language.habits.days import OLDEST_UNASKED_DAYS, days_of
from stead.language.habits.naming import Readings
from stead.language.readings import Choice, Question, Reading
from stead.language.scene import Scene
from stead.language.tracking.figures import figured
from stead.language.tracking.lifts import find_lifts
from stead.language.tracking.meals import SLOTS, find_meal
from stead.language.tracking.outings import find_outing
from stead.language.tracking.report import Report
from stead.language.tracking.water import find_water
from stead.language.tracking.weighing import find_weight
from stead.language.when import DAY_PARTS, find_recurrence
from stead.language.when.effort import spend

_SQUARE_CHARS_PER_STEP, _STEPS_PER_FIGURE, _STEPS_PER_REPORT = 90, 20, 120


def reports_in(text: str, scene: Scene) -> list[Report]:
    """What the words would record, whoever says them and in whatever mood."""
    if text not in scene.reports:
        words = scene.undated(text)
        figures = len(figured(words).figures)
        # Patterns backtrack along a text, and each figure is compared with the others.
        spend(len(text) ** 2 // _SQUARE_CHARS_PER_STEP + figures * (figures + _STEPS_PER_FIGURE))
        respelled = mended(words, "reports") if figures else words
        found = find_lifts(words, scene) or find_outing(respelled, scene) or find_weight(respelled, scene)
        scene.reports[text] = found or _taken(words, respelled, scene)
        spend(len(scene.reports[text]) * _STEPS_PER_REPORT)
    return scene.reports[text]


def _taken(words: str, respelled: str, scene: Scene) -> list[Report]:
    """Water may go with a meal: "had a sandwich with 500 ml of water"."""
    if (gap := scene.grammar.find("with_water", words)) and (meal := find_meal(words[: gap.start()], scene)):
        return [*meal, *(replace(each, lead="") for each in find_water(words[gap.end() :], scene) if not each.missing)]
    return find_water(respelled, scene) or find_meal(words, scene)


def read_tracked(clause: Clause, scene: Scene) -> Readings:
    grammar, reports = scene.grammar, reports_in(clause.text, scene)
    if not reports or clause.mood != "plain" or not _has_happened(clause, scene):
        return ()
    words, sketch = scene.undated(clause.text), scene.sketch(clause.text)
    if grammar.find("not_a_report", words):
        return ()
    is_terse = reports[0].type not in ("LogWeight", "LogMeal") and not grammar.find("told", words)
    is_own = grammar.full("own_lead", reports[0].lead)
    if (is_terse and grammar.find("judgement", words)) or not (is_own or grammar.start("likely_own", reports[0].lead)):
        return ()
    is_tenseless = grammar.find("in_present", words) and not sketch.dated and not grammar.find("already", words)
    is_doubtful = bool(is_tenseless or not is_own)
    readings: list[Reading] = []
    for report in reports:
        if report.type == "LogMeal" and "slot" not in report.args:
            slots = (slot for slot in SLOTS if grammar.find(f"hour_of_{slot}", clause.text))
            report = replace(report, args={**report.args, **({"slot": slot} if (slot := next(slots, None)) else {})})
        # Food that was cooked or ordered on a day that is named was, in all likelihood, eaten then.
        is_settled = report.type == "LogMeal" and sketch.dated and grammar.find("told", words)
        report = replace(report, is_doubtful=is_doubtful or (report.is_doubtful and not is_settled))
        readings += readings_of(report, clause, scene)
    return tuple(readings)


def read_intention(clause: Clause, scene: Scene) -> Readings:
    """ "Going to try 100 kg on bench tomorrow" is neither a log nor a new habit."""
    sketch, reports = scene.sketch(clause.text), reports_in(clause.text, scene)
    is_once = sketch.dated and not sketch.has_clock and not find_recurrence(clause.text)
    is_lift = reports and reports[0].type == "LogSets" and not scene.grammar.find("habit_word", clause.text)
    return (clause.nothing("hypothetical"),) if is_lift and is_once and clause.mood == "future" else ()


def readings_of(report: Report, clause: Clause, scene: Scene) -> Readings:
    """An action for each day, or the question that comes first."""
    grammar, dated = scene.grammar, scene.sketch(clause.text).dated
    is_compared = dated and grammar.find("compared_with", clause.text[: dated[0].end])
    days = [scene.world.today] if is_compared else days_of(clause, scene)
    if days is None or (scene.world.today - days[0]).days > OLDEST_UNASKED_DAYS:
        if not report.missing:
            return (clause.ask(report.type, report.args, Question("log_date", grammar.say("which_log_day"))),)
        days = [scene.world.today]

    def actions(fields: Mapping[str, Any]) -> Readings:
        return tuple(clause.action(report.type, {**report.args, **fields, "date": str(day)}) for day in days)

    if report.missing:
        choices = tuple(Choice(label, actions(fields)) for label, fields in report.options)
        text = grammar.say(report.missing, exercise=report.args.get("exercise", ""))
        question = Question(report.missing, text, choices, {"words": scene.undated(clause.text)})
        return (clause.ask(report.type, actions({})[0].args, question),)
    if report.is_doubtful:
        return (confirmation(actions({}), grammar.say(f"sure_{report.type}", words=clause.source), scene),)
    return actions({})


def _has_happened(clause: Clause, scene: Scene) -> bool:
    """With no verb in the past, "5k run at 6pm" is a plan until six."""
    today, now = scene.world.today, scene.wall.time()
    if any(day > today for day in days_of(clause, scene) or ()):
        return False
    if scene.grammar.find("told", clause.text) and not scene.grammar.start("scheduling", clause.text):
        return True
    if scene.grammar.find("day_ahead", clause.text):
        return False
    for phrase in scene.sketch(clause.text).times or clause.shared_dates:
        clock = phrase.clock or (DAY_PARTS[phrase.part][0] if phrase.part else None)
        is_later_today = (phrase.date or today) == today and clock is not None and clock > now
        if is_later_today or (phrase.clock and phrase.is_weekday_only) or (phrase.date or today) > today:
            return False
        if phrase.date and (today - phrase.date).days > OLDEST_UNASKED_DAYS:
            return False
    return True
