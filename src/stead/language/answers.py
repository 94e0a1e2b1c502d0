"""Reads a message as the answer to an open question."""

from collections.abc import Callable
from dataclasses import replace

from stead.language.clauses.clause import LONGEST_CLAUSE_CHARS, Clause, mood_of
from stead.language.clauses.spelling import Spelled, respell
from stead.language.clauses.that_day import on_day
from stead.language.free_answers import complete
from stead.language.habits.entries import dated
from stead.language.habits.naming import Readings
from stead.language.habits.schedules import take_schedule
from stead.language.habits.titles import parse_title
from stead.language.numbers import with_digits
from stead.language.readings import Choice, KnownHabit, Question, Reading
from stead.language.scene import Scene
from stead.language.tracking.amending import amended
from stead.language.tracking.finishing import finish
from stead.language.tracking.report import TRACKED

Read = Callable[[str, Scene], Readings]


def settle(message: str, pending: Reading, scene: Scene, read: Read) -> Readings | None:
    """`read` reads whatever else the message says."""
    question, grammar = pending.question, scene.grammar
    spelled = respell(message.replace("👍", "✓").replace("👎", "✗"), grammar.lang)
    if question is None or len(spelled.text) > LONGEST_CLAUSE_CHARS:
        return None
    said = grammar.trim(spelled.text, None, "answer_end")
    if labelled := [choice for choice in question.choices if choice.label.casefold() == message.strip().casefold()]:
        return labelled[0].readings
    is_question = "?" in said or mood_of(said, scene, has_question_mark=False) == "question"
    if not is_question and (picked := _picked(grammar.trim(said, "answer_lead"), question, scene)):
        return picked
    if (rest := _after("no", spelled, scene)) is not None:
        return _refused(message, rest, pending, scene, read)
    if len(question.choices) == 1 and (rest := _after("yes", spelled, scene)) is not None:
        return _accepted(rest, question.choices[0], pending, scene, read)
    if is_question:
        return None
    if question.topic == "that_day":
        day = grammar.trim(said, "answer_lead")
        is_day = scene.sketch(day).dated and not grammar.without("detail", scene.sketch(day).text)
        return read(on_day(pending.text, day, scene), scene) if is_day else None
    if (both := _picked_with_more(spelled, question, scene, read)) is not None:
        return both
    clause, afresh = Clause(message, grammar.trim(said, "answer_lead")), read(message, scene)
    return finish(clause, pending, afresh, scene) or complete(clause, pending, afresh, scene) or None


def _picked_with_more(spelled: Spelled, question: Question, scene: Scene, read: Read) -> Readings | None:
    """A choice and then another request: "the first one, and I also ran"."""
    gap = scene.grammar.find("and", spelled.text)
    if not gap or len(question.choices) < 2:
        return None
    said = scene.grammar.trim(spelled.text[: gap.start()], "answer_lead", "answer_end")
    picked = _picked(said, question, scene)
    more = read(spelled.as_typed(gap.end(), len(spelled.text)), scene) if picked else ()
    return (*picked, *more) if more and all(reading.kind != "none" for reading in more) else None


def _picked(said: str, question: Question, scene: Scene) -> Readings:
    grammar, choices = scene.grammar, question.choices
    labelled = [choice for choice in choices if choice.label.casefold() == said.casefold()]
    if labelled:
        return labelled[0].readings
    if number := grammar.full("choice_number", with_digits(said)):
        return _nth(choices, int(number["number"]))
    if ordinal := grammar.full("ordinals", said):
        return _nth(choices, len(choices) if ordinal.lastgroup == "last" else int(str(ordinal.lastgroup)[1:]))
    if question.topic == "which_habit" and grammar.full("all_choices", said):
        return tuple(reading for choice in choices for reading in choice.readings)
    stems = parse_title(said).stems if said and len(choices) > 1 and not grammar.find("negated", said) else None
    fitting = [
        choice
        for choice in choices
        if stems and (stems <= parse_title(choice.label).stems or (not said.isascii() and said in choice.label))
    ]
    return fitting[0].readings if len(fitting) == 1 else ()


def _nth(choices: tuple[Choice, ...], number: int) -> Readings:
    return choices[number - 1].readings if 1 <= number <= len(choices) else ()


def _after(word: str, spelled: Spelled, scene: Scene) -> str | None:
    """What the user typed after an opening yes or no. None if the message does not open with one."""
    match = scene.grammar.start(f"opening_{word}", spelled.text.strip())
    return spelled.as_typed(match.end(), len(spelled.text)) if match else None


def _refused(message: str, rest: str, pending: Reading, scene: Scene, read: Read) -> Readings:
    declined = Reading(message, "none", reason="declined")
    if not rest and pending.question and pending.question.topic == "climb_plan" and pending.question.choices:
        return (replace(pending, question=Question("climb_plan", scene.grammar.say("baselineVerticalDistance"))),)
    if not rest:
        return (declined,)
    if finished := finish(Clause(message, respell(rest, scene.grammar.lang).text), pending, (declined,), scene):
        return finished
    choices = pending.question.choices if pending.question else ()
    if pending.question and len(choices) > 1 and (picked := _picked(rest, pending.question, scene)):
        return picked
    if len(choices) == 1 and (changed := _amended(rest, choices[0], scene)):
        return changed
    return (declined, *(reading for reading in read(rest, scene) if reading.kind != "none"))


def _accepted(rest: str, choice: Choice, pending: Reading, scene: Scene, read: Read) -> Readings | None:
    if not rest:
        return choice.readings
    if changed := _amended(rest, choice, scene):
        return changed
    made = [KnownHabit("", each.args["title"]) for each in choice.readings if each.type == "CreateHabit"]
    named = (habit for habit in (*scene.world.habits, *made) if habit.title == pending.args.get("title"))
    more = read(rest, scene.after(made, next(named, scene.world.last_habit)))
    # "Yes, but not that one" and "ok, wait" are not consent.
    if scene.grammar.find("reservation", rest) or any(each.reason == "not_understood" for each in more):
        return None
    return (*choice.readings, *(reading for reading in more if reading.kind != "none" or reading.args))


def _amended(rest: str, choice: Choice, scene: Scene) -> Readings:
    """The choice with the date or the schedule of "no, yesterday" or "yes, three times a week"."""
    said = scene.grammar.trim(respell(rest, scene.grammar.lang).text, "answer_lead", "answer_end")
    if (only := choice.readings[0]).type in (*TRACKED, "PauseCoaching") and only.kind == "action":
        args = amended(only.type, only.args, said, scene)
        return (replace(only, args=args),) if args else ()
    schedule, left = take_schedule(said, scene)
    if not said or scene.grammar.trim(left, "title_start", "title_end"):
        return ()
    first = choice.readings[0]
    if first.kind == "action" and first.type == "CreateHabit" and "frequencyUnit" in schedule:
        kept = {key: value for key, value in first.args.items() if key not in ("days", "interval")}
        return (replace(first, args=kept | schedule), *choice.readings[1:])
    last = choice.readings[-1]
    if last.kind == "action" and last.type and "date" in last.args and scene.sketch(said).dated:
        undated = [reading for reading in choice.readings if "date" not in reading.args]
        entries = {reading.args["title"]: reading for reading in choice.readings if "date" in reading.args}
        clause = Clause(last.text, said)
        return (*undated, *(new for old in entries.values() for new in dated(last.type, dict(old.args), clause, scene)))
    return ()
