"""Lets coordinated clauses share a verb, a mood and a date: "I didn't run and meditate yesterday"."""

from dataclasses import replace
from datetime import date

from stead.language.clauses.clause import Clause
from stead.language.scene import Scene
from stead.language.tracking.lifts import lift_names
from stead.language.tracking.reports import reports_in

_LONGEST_NAME_WORDS = 3


def share(clauses: list[Clause], scene: Scene) -> list[Clause]:
    return _forward(_endings_backward(_dates_backward(clauses, scene), scene), scene)


def _forward(clauses: list[Clause], scene: Scene) -> list[Clause]:
    shared = clauses[:1]
    for clause in clauses[1:]:
        last = shared[-1]
        lent = _with_mood(_with_topic(_with_verb(clause, last, scene), shared, scene), last, clause, scene)
        shared.append(_with_day(_with_date(lent, last, scene), last, scene))
    return shared


def _is_bare(clause: Clause, scene: Scene) -> bool:
    """It names a habit and says nothing of it."""
    sketch = scene.sketch(clause.text)
    return bool(scene.grammar.full("bare", sketch.text)) and not sketch.mentions[0].is_past


def _awaits_verdict(clause: Clause, scene: Scene) -> bool:
    """As "floss" and "mark floss" do, before "and vitamins done"."""
    return _is_bare(clause, scene) or bool(scene.grammar.full("marking", scene.sketch(clause.text).text))


def _verb(clause: Clause, scene: Scene) -> str:
    """The words before the habit, less any date and amount."""
    sketch = scene.sketch(clause.text)
    if not sketch.mentions:
        command = scene.grammar.start("lent_command", clause.text)
        return command[0] if command else ""
    verb = scene.grammar.start("lent_verb", sketch.text)
    return verb[0].strip() if verb else ""


def _with_verb(clause: Clause, last: Clause, scene: Scene) -> Clause:
    if clause.joint in ("stop", "but") or (clause.joint == "comma" and last.mood == "negated"):
        return clause
    verb, sketch = _verb(last, scene), scene.sketch(clause.text)
    if (tagging := scene.grammar.start("tagged_as", last.text)) and scene.grammar.start("tag_pair", sketch.text):
        return replace(clause, text=f"{tagging['verb']} {clause.text}")
    if not verb and last.mood == "plain" and scene.grammar.start("past_deed", scene.sketch(last.text).text):
        verb = scene.grammar.say("did")
    is_unknown_name = (
        clause.joint == "and"
        and not sketch.mentions
        and not sketch.amounts
        and not sketch.has_clock
        and len(sketch.text.split()) <= _LONGEST_NAME_WORDS
        and scene.grammar.start("lent_command", verb)
        and not scene.grammar.start("opener", clause.text)
    )
    if verb and (_is_bare(clause, scene) or is_unknown_name):
        mood = last.mood if clause.mood == "plain" else clause.mood
        return replace(clause, text=f"{verb}{scene.grammar.space}{clause.text}", mood=mood)
    return clause


def _with_topic(clause: Clause, earlier: list[Clause], scene: Scene) -> Clause:
    """Bare figures are for the lift or the sport named last: "Squats felt heavy, but I got 5x5 at 100"."""
    missing = next((report.missing for report in reports_in(clause.text, scene)), None)
    if missing not in ("which_exercise", "which_sport"):
        return clause
    for other in reversed(earlier):
        is_lift = missing == "which_exercise"
        names = lift_names(other.text, scene) if is_lift else scene.grammar.find_all("sport", other.text)
        if len(names) == 1:
            dates = scene.sketch(other.text).dated or other.shared_dates
            mood = other.mood if other.mood in ("other_person", "future", "hypothetical") else clause.mood
            has_subject = other.mood != "other_person" or scene.grammar.start("own_subject", clause.text)
            is_own = has_subject and scene.grammar.find("told", clause.text)
            text = f"{clause.text}{scene.grammar.space}{names[0][0]}"
            return replace(clause, text=text, shared_dates=dates, mood=clause.mood if is_own else mood)
    return clause


def _with_mood(clause: Clause, last: Clause, as_said: Clause, scene: Scene) -> Clause:
    if clause.mood == "plain" and _is_listed_in_a_plan(clause, last, scene):
        return replace(clause, mood="future", is_mood_shared=True)
    if clause.mood != "plain" or last.mood == "plain" or clause.joint in ("stop", "but"):
        return clause
    grammar, sketch = scene.grammar, scene.sketch(as_said.text)
    if last.mood == "hypothetical" and grammar.start("condition", last.text):
        return replace(clause, mood="hypothetical", is_mood_shared=True)
    if grammar.start("own_subject", sketch.text) or grammar.start("own_command", as_said.text):
        return clause
    says_done = grammar.find("says_done", sketch.text) and not grammar.full("tenseless", as_said.text)
    if last.mood == "other_person":
        is_carried = not grammar.find("own_possession", as_said.text)
    elif last.mood == "hypothetical":
        is_carried = not says_done or (clause.joint == "and" and bool(grammar.find("unreal_past", last.text)))
    else:
        is_carried = clause.joint == "colon" or not says_done or (last.mood, clause.joint) == ("question", "and")
    is_deed = sketch.mentions or (last.mood != "negated" and reports_in(clause.text, scene))
    return replace(clause, mood=last.mood, is_mood_shared=True) if is_carried and is_deed else clause


def _is_listed_in_a_plan(clause: Clause, last: Clause, scene: Scene) -> bool:
    """As each line is, under "Plan for tomorrow:"."""
    grammar = scene.grammar
    if not reports_in(clause.text, scene) or grammar.find("told", clause.text):
        return False
    if reports_in(last.text, scene):
        is_ahead = any((each.date or date.min) > scene.world.today for each in scene.sketch(last.text).dated)
        return is_ahead or (last.mood == "future" and last.is_mood_shared)
    return bool(grammar.full("plan_heading", last.text))


def _with_date(clause: Clause, last: Clause, scene: Scene) -> Clause:
    grammar, before = scene.grammar, scene.sketch(last.text)
    dates = before.dated or last.shared_dates
    if not dates or clause.shared_dates or grammar.find("just_now", clause.text):
        return clause
    is_fronted = not before.dated or before.dated[0].start == 0
    is_command, was_command = (bool(grammar.start("own_command", each.text)) for each in (clause, last))
    is_same_verb = _verb(clause, scene) == _verb(last, scene)
    refers_back = is_command and not was_command and grammar.find("refers_back", clause.text)
    if not refers_back and ((is_command or was_command) and not is_same_verb):
        return clause
    is_about_habits = is_fronted or before.mentions or clause.joint == "colon" or grammar.find("says_done", last.text)
    is_report = is_about_habits or reports_in(last.text, scene)
    is_elsewhere = last.mood in ("other_person", "future", "question") or any(
        each.clock for each in dates if not before.mentions
    )
    if is_elsewhere or not is_report or (clause.joint == "stop" and not is_fronted and not refers_back):
        return clause
    if (
        not is_command
        and any(phrase.date and phrase.date > scene.world.today for phrase in dates)
        and clause.joint != "colon"
    ):
        return clause
    return replace(clause, shared_dates=dates)


def _with_day(clause: Clause, last: Clause, scene: Scene) -> Clause:
    """The second of "dentist tomorrow at 9 and haircut at 3" is tomorrow too."""
    sketch = scene.sketch(clause.text)
    if clause.joint not in ("and", "comma") or sketch.dated or not sketch.has_clock:
        return clause
    days = (phrase.date for phrase in scene.times(last.text, "future") if phrase.date and not phrase.elapsed)
    is_appointment = scene.sketch(last.text).has_clock
    is_over = scene.grammar.find("says_done", last.text)
    return replace(clause, shared_day=next(days, last.shared_day)) if is_appointment and not is_over else clause


def _dates_backward(clauses: list[Clause], scene: Scene) -> list[Clause]:
    """A date at the end of a list covers the list: "ran, read and stretched yesterday"."""
    shared = clauses[-1:]
    for clause in reversed(clauses[:-1]):
        following = shared[-1]
        own, sketch = scene.sketch(clause.text), scene.sketch(following.text)
        dates = following.shared_dates or tuple(phrase for phrase in sketch.dated if phrase.start > 0)
        is_listed = following.joint == "and" or (following.joint == "comma" and bool(following.shared_dates))
        is_report = not scene.grammar.start("own_command", clause.text) and following.mood == clause.mood
        is_past = all(phrase.date and phrase.date <= scene.world.today for phrase in dates)
        stands_alone = any(scene.grammar.start(rule, following.text) for rule in ("own_subject", "own_command"))
        is_deed = sketch.mentions and not stands_alone and scene.grammar.find("says_done", sketch.text)
        types = _report_types(following, scene)
        is_told = (
            types
            and scene.grammar.find("says_done", following.text)
            and not scene.grammar.find("meal_name", clause.text)
        )
        is_alike = not stands_alone and (is_told or types & _report_types(clause, scene))
        is_open = not own.times and not scene.grammar.find("just_now", clause.text)
        is_one_list = _is_bare(following, scene) or (
            _awaits_verdict(clause, scene) and scene.grammar.full("shared_ending", sketch.text)
        )
        if dates and is_listed and is_open and (((is_deed or is_alike) and is_report and is_past) or is_one_list):
            clause = replace(clause, shared_dates=dates)
        shared.append(clause)
    return shared[::-1]


def _endings_backward(clauses: list[Clause], scene: Scene) -> list[Clause]:
    """A verdict at the end of a list covers the list: "vitamins and floss done"."""
    shared = clauses[-1:]
    for clause in reversed(clauses[:-1]):
        following = shared[-1]
        if following.joint in ("and", "comma") and clause.mood == "plain" and _awaits_verdict(clause, scene):
            ending = scene.grammar.full("shared_ending", scene.sketch(following.text).text)
            if ending:
                text = f"{clause.text}{scene.grammar.space}{ending['ending'].strip()}"
                clause = replace(clause, text=text, mood=following.mood)
        shared.append(clause)
    return shared[::-1]


def _report_types(clause: Clause, scene: Scene) -> set[str]:
    return {report.type for report in reports_in(clause.text, scene)}
