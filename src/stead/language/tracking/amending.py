"""Works out what a few words change about an action: "65 kg", "10 reps, not 8", "it was lunch", "yesterday"."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import log
from typing import Any

from stead.language.habits.amounts import find_amounts, plain_number
from stead.language.habits.naming import habits_named, name_of
from stead.language.habits.schedules import take_schedule
from stead.language.scene import Scene
from stead.language.tracking.climbs import plan_fields
from stead.language.tracking.figures import KILOGRAMS, MILLILITRES, figured, tidy
from stead.language.tracking.lifts import changed_sets, is_only_figures, lift_names, plain_name, schemes_for
from stead.language.tracking.meals import is_bare_food, slot_in
from stead.language.tracking.outings import is_only_measures, measures_in, sport_in
from stead.language.tracking.report import leftovers
from stead.language.tracking.schemes import Scheme
from stead.language.tracking.water import LEAST_BARE_ML, volume_ml
from stead.language.tracking.weighing import body_figure, is_only_a_weight, weight_fields

Args = Mapping[str, Any]


@dataclass(frozen=True)
class _Change:
    words: str
    """What is right, without any date."""
    wrong: float | None
    """The 60 of "65, not 60"."""


def amended(type_: str, args: Args, said: str, scene: Scene) -> dict[str, Any] | None:
    """The fields as the words leave them. None if the words are about something else."""
    grammar = scene.grammar
    contrast = grammar.full("contrast", said)
    right = grammar.trim(contrast["right"] if contrast else said, "fix_filler", "fix_end")
    if type_ in _WHOLE_AMENDERS:
        changes = _WHOLE_AMENDERS[type_](args, right, scene)
        return dict(changes) if changes else None
    if type_ not in _AMENDERS:
        return None
    days = [phrase.date for phrase in scene.sketch(right).dated if not phrase.end_date and not phrase.rival_date]
    if len(days) != len(scene.sketch(right).dated) or any(not day or day > scene.world.today for day in days):
        return None
    words = grammar.trim(scene.undated(right), "fix_filler", "fix_end")
    wrong = figured(contrast["wrong"]).figures if contrast else ()
    changes = _AMENDERS[type_](args, _Change(words, wrong[0].value if wrong else None), scene) if words else {}
    if not changes and (words or not days):
        return None
    fields = {**args, **(changes or {}), **({"date": str(days[0])} if days else {})}
    return {name: value for name, value in fields.items() if value is not None}


def _sets(args: Args, change: _Change, scene: Scene) -> Args | None:
    grammar, old, changes = scene.grammar, [dict(each) for each in args.get("sets", ())], {}
    words = change.words
    if names := lift_names(words, scene):
        changes["exercise"] = plain_name(names[0][0])
        words = grammar.trim(words[: names[0].start()] + words[names[0].end() :], "set_edge", "set_end")
    if not words or not old:
        return changes
    if unit := _unit_alone(words):
        return {"sets": [each | {"unit": unit} if each.get("weight") else each for each in old]}
    is_for_last = bool(grammar.find("the_last_set", words))
    words = grammar.without("the_last_set", words)
    if not is_only_figures(words, scene):
        return None
    schemes = _schemes(words, old, change.wrong, args["exercise"], scene)
    fields = [name for name, value in vars(schemes[0]).items() if value and name != "unit"] if schemes else []
    if len(schemes) != 1 or "sets" in fields:
        return changes | {"sets": sets} if (sets := changed_sets(old, schemes, scene)) else None
    # Where the sets differ, one figure cannot be meant for them all.
    is_for_last = is_for_last or any(len({each.get(name) for each in old}) > 1 for name in fields)
    meant = [index for index, each in enumerate(old) if change.wrong and change.wrong in map(each.get, fields)]
    meant = meant or list(range(len(old))[-1:] if is_for_last else range(len(old)))
    new = [changed_sets([each], schemes, scene) if index in meant else [each] for index, each in enumerate(old)]
    return changes | {"sets": [each[0] for each in new]} if all(new) else None


def _schemes(words: str, old: list[dict[str, Any]], wrong: float | None, exercise: str, scene: Scene) -> list[Scheme]:
    """A bare number replaces the figure that it is nearest to."""
    said = figured(words)
    if said.outline != "#" or said.figures[0].unit or not (value := said.figures[0].value):
        return schemes_for(exercise, said, scene)
    had = [(name, each[name]) for each in old for name in ("weight", "reps", "durationSeconds") if each.get(name)]
    name, _ = min(had, key=lambda each: abs(log(each[1] / (wrong or value))), default=("reps", 0))
    return [
        Scheme(weight=value) if name == "weight" else Scheme(reps=value) if name == "reps" else Scheme(seconds=value)
    ]


def _unit_alone(words: str) -> str | None:
    said = figured(f"1 {words}")
    return said.figures[0].unit if said.outline == "#" and said.having("kg", "lb", "jin") else None


def _activity(args: Args, change: _Change, scene: Scene) -> Args | None:
    grammar, said = scene.grammar, figured(change.words)
    rest, sport = grammar.without("sport", change.words), sport_in(change.words, grammar)
    if not said.figures:
        return {"sport": sport} if sport and not leftovers(rest, "outing_words", grammar) else None
    if not is_only_measures(rest, scene):
        return None
    measures = measures_in(said, args["sport"], grammar)
    if measures.keys() == {"distanceM"} and said.having("m") and args.get("ascentM"):
        nearest = min(("ascentM", "distanceM"), key=lambda name: abs((args.get(name) or 0) - measures["distanceM"]))
        measures = {nearest: measures["distanceM"]}
    return measures | ({"sport": sport} if sport and sport != "climbing" else {})


def _water(_: Args, change: _Change, scene: Scene) -> Args | None:
    said = figured(change.words)
    if len(said.figures) != 1 or leftovers(scene.grammar.without("water", said.outline), "water_words", scene.grammar):
        return None
    (figure,) = said.figures
    if not figure.unit and scene.world.units == "imperial" and figure.value < LEAST_BARE_ML:
        return {"ml": tidy(figure.value * MILLILITRES["oz"], 0)}
    ml = tidy(figure.value, 0) if not figure.unit and figure.value >= LEAST_BARE_ML else volume_ml(said, scene)
    return {"ml": ml} if ml else None


def _weight(args: Args, change: _Change, scene: Scene) -> Args | None:
    if (unit := _unit_alone(change.words)) and "weight" in args:
        return weight_fields(args["weight"], unit)
    figure = body_figure(figured(change.words), scene)
    if not figure or not is_only_a_weight(change.words, scene):
        return None
    value, unit = figure
    had = args.get("unit", "kg")
    # What was said in 斤 is stored in kilograms, and is corrected in 斤 again.
    is_doubled = scene.grammar.lang == "zh" and value * KILOGRAMS["jin"] > args.get("weight", value) * 0.8
    return weight_fields(value, unit or ("jin" if is_doubled and had == "kg" else had))


def _meal(_: Args, change: _Change, scene: Scene) -> Args | None:
    grammar = scene.grammar
    food = grammar.trim(grammar.without("meal_name", grammar.without("meal_phrase", change.words)), "fix_food")
    slot = slot_in(change.words, grammar)
    if food and not is_bare_food(food, grammar):
        return None
    return ({"slot": slot} if slot else {}) | ({"text": food, "items": None} if food else {})


def _habit_entry(args: Args, change: _Change, scene: Scene) -> Args | None:
    grammar = scene.grammar
    habit = next((each for each in scene.world.habits if each.title == args.get("title")), None)
    if scene.sketch(change.words).text == "#" and habit and habit.target is not None:
        value = find_amounts(change.words, grammar)[0].worth_in(habit.unit)
        return {"value": plain_number(value)} if value else None
    named = () if grammar.full("target_pronoun", change.words) else habits_named(change.words, scene)
    if len(named) != 1 or named[0] == habit:
        return None
    return {"habitId": None, "value": None} | name_of(named[0], scene)


def _new_habit(args: Args, said: str, scene: Scene) -> Args | None:
    schedule, left = take_schedule(said, scene)
    if "frequencyUnit" not in schedule or scene.grammar.trim(left, "title_start", "title_end"):
        return None
    return {
        key: value for key, value in args.items() if key not in ("days", "interval", "frequencyQuantity")
    } | schedule


def _pause(args: Args, said: str, scene: Scene) -> Args | None:
    days = [phrase.end_date or phrase.date for phrase in scene.times(said, "future") if phrase.date]
    is_only_a_day = days and not scene.grammar.without("detail", scene.grammar.without("until", scene.undated(said)))
    return {**args, "until": str(days[-1])} if is_only_a_day else None


def _climb_plan(args: Args, said: str, scene: Scene) -> Args | None:
    is_weekly = scene.grammar.find("weekly", said) and figured(said).having("m", "ft")
    known = {name: value for name, value in args.items() if not (is_weekly and name == "baselineVerticalDistance")}
    fields = plan_fields(said, known, scene)
    return fields if fields != args and not scene.grammar.find("says_done", said) else None


_AMENDERS: Mapping[str, Callable[[Args, _Change, Scene], Args | None]] = {
    "LogSets": _sets,
    "LogActivity": _activity,
    "LogWater": _water,
    "LogWeight": _weight,
    "LogMeal": _meal,
    "LogHabit": _habit_entry,
    "SkipHabit": _habit_entry,
}
_WHOLE_AMENDERS: Mapping[str, Callable[[Args, str, Scene], Args | None]] = {
    "CreateHabit": _new_habit,
    "PauseCoaching": _pause,
    "PauseHabits": _pause,
    "CreateVerticalPlan": _climb_plan,
}
"""For these, a date in the words is not the date of a log."""
