"""Settles a report that also names one of the user's habits, as "drank 500 ml" does with Drink water."""

from dataclasses import replace

from stead.language.clauses.clause import Clause
from stead.language.grammar import Grammar
from stead.language.habits.amounts import Amount
from stead.language.habits.commands import read_command
from stead.language.habits.naming import Readings
from stead.language.habits.reports import read_report
from stead.language.lexicon import language_of
from stead.language.readings import Reading
from stead.language.scene import Scene
from stead.language.tracking.outings import sport_in
from stead.language.tracking.reports import read_tracked


def read_tracked_with_habit(clause: Clause, scene: Scene) -> Readings:
    tracked = read_tracked(clause, scene)
    if not tracked or not any(mention.is_sure for mention in scene.sketch(clause.text).mentions):
        return tracked
    entries = read_command(clause, scene) or read_report(clause, scene)
    if not entries:
        return tracked
    if tracked[0].kind == "ask" or _is_only_the_habit(tracked[0], scene):
        return entries
    if tracked[0].type == "LogActivity":
        # An activity ticks the habit that is named for its sport by itself.
        entries = tuple(each for each in entries if not _is_named_for_a_sport(each.args.get("title", "")))
    if tracked[0].type == "LogWater":
        entries = tuple(_with_volume(each, tracked[0].args["ml"]) for each in entries)
    return (*tracked, *(each for each in entries if each.kind == "action"))


def without_offers(readings: list[Reading], scene: Scene) -> list[Reading]:
    """Beside its sets or its distance, "gym done" or "went hiking" is a heading, and no call for a new habit."""
    if not any(each.type in ("LogSets", "LogActivity") for each in readings):
        return readings

    def is_offer(reading: Reading) -> bool:
        led_to = reading.question.choices[0].readings if reading.question and reading.question.choices else ()
        if reading.question and reading.question.text == scene.grammar.say("as_prescribed"):
            return any(each.kind == "action" and each.type == "LogSets" for each in readings)
        title = reading.args.get("title", "")
        is_new = [each.type for each in led_to] == ["CreateHabit", "LogHabit"]
        if not is_new or not scene.grammar.find("training_title", title):
            return False
        # "Ran" beside a lift or a swim is a deed of its own.
        sport = sport_in(title, scene.grammar)
        return sport is None or any(sport in (each.args.get("sport") or "") for each in readings)

    return [reading for reading in readings if not is_offer(reading)]


def _is_only_the_habit(report: Reading, scene: Scene) -> bool:
    """As in "had a coffee" with a habit Coffee, and "did yoga for 20 minutes" with Yoga."""
    if report.type == "LogActivity":
        return bool(scene.grammar.full("sport_other", report.args["sport"])) and "distanceM" not in report.args
    is_meal = report.type == "LogMeal" and "slot" not in report.args
    return is_meal and bool(scene.grammar.full("bare", scene.sketch(report.args.get("text", "")).text))


def _is_named_for_a_sport(title: str) -> bool:
    return bool(Grammar(language_of(title)).full("sport_habit", title))


def _with_volume(entry: Reading, ml: float) -> Reading:
    """A habit that counts millilitres need not ask how much two glasses were."""
    unit = entry.question.state.get("unit") if entry.question else None
    value = Amount(0, 0, ml, "ml").worth_in(unit) if unit else None
    return replace(entry, kind="action", args={**entry.args, "value": value}, question=None) if value else entry
