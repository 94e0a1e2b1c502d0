"""Builds the logs, skips and removals of logs for one habit: one for each date, with its value."""

from stead.language.clauses.clause import Clause, confirmation
from stead.language.habits.amounts import plain_number
from stead.language.habits.days import OLDEST_UNASKED_DAYS, days_of
from stead.language.habits.naming import Readings, name_of
from stead.language.habits.titles import parse_title
from stead.language.readings import KnownHabit, Question
from stead.language.scene import Scene

_MOST_REPEATS = 12


def dated(
    type_: str,
    args: dict[str, object],
    clause: Clause,
    scene: Scene,
    *,
    ahead: bool = False,
    is_confirmed: bool = False,
) -> Readings:
    days = days_of(clause, scene, "future" if ahead else "past")
    if days is None or ((scene.world.today - days[0]).days > OLDEST_UNASKED_DAYS and not is_confirmed):
        question = Question("habit_date", scene.grammar.say("which_day", title=args["title"]))
        return (clause.ask(type_, args, question),)
    return tuple(clause.action(type_, {**args, "date": day.isoformat()}) for day in days)


def logs(habit: KnownHabit, clause: Clause, scene: Scene) -> Readings:
    grammar, sketch = scene.grammar, scene.sketch(clause.text)
    name = name_of(habit, scene)
    if habit.target is None:
        count = next((amount.value for amount in sketch.amounts if amount.unit == "times"), 1)
        entries = dated("LogHabit", name, clause, scene)
        is_repeated = len(entries) == 1 and entries[0].kind == "action" and not habit.is_bad_habit
        return entries * int(count) if is_repeated and 1 <= count <= _MOST_REPEATS else entries
    if (value := _value(habit, clause, scene)) is not None:
        return dated("LogHabit", name | {"value": plain_number(value)}, clause, scene)
    entries = dated("LogHabit", name, clause, scene)
    is_partial = any(amount.unit != "times" for amount in sketch.amounts) or grammar.find("part_of_target", sketch.text)
    if is_partial and len(entries) == 1 and entries[0].kind == "action":
        text = grammar.say("how_much", unit=habit.unit or grammar.say("times"), title=habit.title)
        return (clause.ask("LogHabit", entries[0].args, Question("habit_value", text, state={"unit": habit.unit})),)
    return entries


def doubtful_logs(habit: KnownHabit, clause: Clause, scene: Scene) -> Readings:
    entries = logs(habit, clause, scene)
    is_slip = habit.is_bad_habit and (habit.target is None or parse_title(habit.title).is_avoiding)
    return (confirmation(entries, scene.grammar.say("slip" if is_slip else "log", title=habit.title), scene),)


def offer_to_create(title: str, clause: Clause, scene: Scene) -> Readings:
    create = clause.action("CreateHabit", {"title": title, "frequencyUnit": "Day"})
    entries = dated("LogHabit", {"title": title}, clause, scene)
    return (confirmation((create, *entries), scene.grammar.say("create_and_log", title=title), scene),)


def _value(habit: KnownHabit, clause: Clause, scene: Scene) -> float | None:
    sketch = scene.sketch(clause.text)
    worths = [(amount, worth) for amount in sketch.amounts if (worth := amount.worth_in(habit.unit)) is not None]
    if with_unit := [worth for amount, worth in worths if amount.unit]:
        return sum(with_unit)
    if worths:
        return worths[0][1]
    # "A coffee" is one of them, where the habit counts coffees or cups; "a run" is not one kilometre.
    counts_itself = habit.is_bad_habit or any(habit in each.habits for each in scene.mentions(habit.unit or ""))
    is_counted = counts_itself or scene.grammar.full("serving", habit.unit or "")
    if is_counted and (drinks := [amount.value for amount in sketch.amounts if amount.unit in ("cups", "glasses")]):
        return drinks[0]
    return 1 if is_counted and not sketch.amounts and scene.grammar.find("single", sketch.text) else None
