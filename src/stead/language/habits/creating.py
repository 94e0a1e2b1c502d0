"""Reads "I want to start…", "quit…" and "add a habit…"."""

from datetime import timedelta

from stead.core.fields import WEEKDAYS
from stead.language.clauses.clause import Clause, confirmation
from stead.language.habits.drafts import Draft, draft_habits
from stead.language.habits.naming import Readings, name_of
from stead.language.habits.schedules import Fields
from stead.language.habits.titles import parse_title
from stead.language.readings import Choice, KnownHabit, Question, Reading
from stead.language.scene import Scene

_OPEN_MOODS = ("plain", "future", "habitual")
_LONGEST_OFFER_WORDS = 5


def read_creation(clause: Clause, scene: Scene) -> Readings:
    """A clause that says that it is about a habit, or wants to start or to quit something."""
    grammar = scene.grammar
    text = clause.text if grammar.start("creation", clause.text) else _undated_start(clause, scene)
    is_requested = clause.mood in ("negated", "hypothetical") and grammar.find("closing_request", text)
    if clause.mood not in _OPEN_MOODS and not is_requested:
        return ()
    if grammar.start("explicit_creation", text):
        drafts = [draft for draft in draft_habits(clause.text, scene) if draft.title]
        if not grammar.find("habit_word", text) and any(_is_appointment(draft, clause, scene) for draft in drafts):
            return ()
        question = Question("habit_title", grammar.say("habit_title"), state={"words": clause.text})
        return tuple(_created(draft, clause, scene) for draft in drafts) or (clause.ask("CreateHabit", {}, question),)
    if grammar.find("calendar_word", text) or grammar.find("changes_plan", text) or not grammar.start("creation", text):
        return ()
    drafts = draft_habits(clause.text, scene)
    is_wish = grammar.start("wish_to_start", text) or grammar.start("wish_to_quit", text)
    if not all(_is_habit(draft, scene, is_wish=bool(is_wish), clause=clause) for draft in drafts):
        return ()
    return tuple(_created(draft, clause, scene) for draft in drafts)


def read_possible_creation(clause: Clause, scene: Scene) -> Readings:
    """What the calendar did not take, and has a schedule or a wish in it: "yoga on Mondays"."""
    grammar = scene.grammar
    if clause.mood not in ("plain", "future") or grammar.find("calendar_word", clause.text):
        return ()
    is_asked = grammar.start("reminder", clause.text) or grammar.start("wish_with_schedule", clause.text)
    drafts = draft_habits(clause.text, scene)
    if any(not draft.title or grammar.full("plan_figure", draft.title) for draft in drafts):
        return ()
    created = tuple(_created(draft, clause, scene) for draft in drafts)
    is_scheduled = all("frequencyUnit" in draft.schedule and not _is_one_day(draft, clause, scene) for draft in drafts)
    if is_asked and is_scheduled:
        return created
    is_short = all(len(draft.title.split()) <= _LONGEST_OFFER_WORDS for draft in drafts)
    is_remark = grammar.start("opener", clause.text) and not is_asked
    is_wanted = is_asked and all(_names_activity(draft, scene) or _is_task(draft, clause, scene) for draft in drafts)
    is_wanted = is_wanted or (
        grammar.start("wish_to_start", clause.text)
        and not any(grammar.full("not_a_habit", draft.title) for draft in drafts)
    )
    is_limit = all(draft.target.get("targetKind") == "at_most" for draft in drafts)
    if not is_short or is_remark or not (is_scheduled or is_wanted or is_limit):
        return ()
    if any(reading.kind == "ask" for reading in created):
        return created if is_scheduled else ()
    titles = grammar.say("list_gap").join(draft.title for draft in drafts)
    return (confirmation(created, grammar.say("create", title=titles), scene),)


def _undated_start(clause: Clause, scene: Scene) -> str:
    first = next(iter(scene.sketch(clause.text).times), None)
    is_fronted = first and not scene.grammar.trim(clause.text[: first.start], "date_lead")
    return (
        scene.grammar.trim(clause.text[first.end :].lstrip(" ,"), "date_lead") if first and is_fronted else clause.text
    )


def _names_activity(draft: Draft, scene: Scene) -> bool:
    sketch = scene.sketch(draft.title)
    return bool(scene.grammar.full("only_a_name", sketch.text))


def _is_habit(draft: Draft, scene: Scene, *, is_wish: bool, clause: Clause) -> bool:
    grammar = scene.grammar
    if not draft.title or grammar.full("not_a_habit", draft.title):
        return False
    if "frequencyUnit" in draft.schedule:
        # "Add yoga on Friday at 6" is for the calendar.
        is_appointment = "dueTime" in draft.schedule and grammar.start("adding", clause.text)
        return not _is_one_day(draft, clause, scene) and not is_appointment
    is_activity = grammar.start("gerund", draft.title) or grammar.find("pastime", draft.words)
    is_activity_or_vice = is_activity or draft.is_bad or draft.target or _names_activity(draft, scene)
    is_particular = grammar.find("particular_thing", draft.words) and not scene.mentions(draft.title)
    return is_wish and not is_particular and bool(is_activity_or_vice)


def _is_one_day(draft: Draft, clause: Clause, scene: Scene) -> bool:
    return len(draft.schedule.get("days", ())) == 1 and not scene.grammar.find("repeats", clause.text)


def _is_appointment(draft: Draft, clause: Clause, scene: Scene) -> bool:
    return "dueTime" in draft.schedule and _is_one_day(draft, clause, scene)


def _is_task(draft: Draft, clause: Clause, scene: Scene) -> bool:
    return "dueDate" in draft.schedule and bool(scene.grammar.find("deadline", clause.text))


def _fields(draft: Draft, clause: Clause, scene: Scene) -> Fields:
    is_once = _is_task(draft, clause, scene) or scene.grammar.find("once", clause.text)
    default = {} if is_once and not draft.is_bad else {"frequencyUnit": "Day"}
    extras = {"isBadHabit": draft.is_bad, "subHabits": list(draft.parts)}
    schedule = draft.schedule
    if scene.grammar.find("once", clause.text) and _is_one_day(draft, clause, scene):
        # A task's Friday is the next one, and not each.
        today = scene.world.today
        due = today + timedelta((WEEKDAYS.index(schedule["days"][0]) - today.weekday()) % 7)
        schedule = {"dueDate": due.isoformat()} | ({"dueTime": schedule["dueTime"]} if "dueTime" in schedule else {})
    return {"title": draft.title, **default, **schedule, **draft.target} | {k: v for k, v in extras.items() if v}


def _may_be_a_parcel(draft: Draft, clause: Clause, scene: Scene) -> bool:
    """Orders and flights are tracked too, so "track" needs some other sign of a habit."""
    grammar = scene.grammar
    if not grammar.start("bare_tracking", clause.text) or draft.schedule or draft.target or draft.is_bad:
        return False
    is_activity = grammar.full("gerund", draft.title.split()[0]) or _names_activity(draft, scene)
    return not (
        is_activity or any(grammar.find(rule, clause.text) for rule in ("habit_word", "routine_word", "pastime"))
    )


def _created(draft: Draft, clause: Clause, scene: Scene) -> Reading:
    create = clause.action("CreateHabit", _fields(draft, clause, scene))
    grammar = scene.grammar
    is_misdirected = grammar.find("for_a_device", clause.text) and not any(
        grammar.find(rule, clause.text) for rule in ("habit_word", "routine_word", "own_deed")
    )
    has_residue = grammar.find("title_residue", draft.title) and not draft.is_quoted
    if draft.is_doubtful or is_misdirected or has_residue or _may_be_a_parcel(draft, clause, scene):
        return confirmation((create,), scene.grammar.say("create", title=draft.title), scene)
    stems = parse_title(draft.title).stems
    twin = next((habit for habit in scene.world.habits if parse_title(habit.title).stems == stems), None)
    if twin is None or (draft.target.get("targetKind") == "at_most" and twin.target is None and not twin.is_bad_habit):
        return create
    if draft.is_bad and not (twin.is_bad_habit or twin.is_archived or parse_title(twin.title).is_avoiding):
        archive = clause.action("ArchiveHabit", name_of(twin, scene))
        return confirmation((archive,), scene.grammar.say("stop_tracking", title=twin.title), scene)
    return clause.ask("CreateHabit", create.args, _instead(twin, draft, create, clause, scene))


def _instead(twin: KnownHabit, draft: Draft, create: Reading, clause: Clause, scene: Scene) -> Question:
    say, name = scene.grammar.say, name_of(twin, scene)
    choices = []
    if twin.is_archived:
        choices.append(Choice(say("restore"), (clause.action("ArchiveHabit", name | {"archived": False}),)))
    elif draft.schedule or draft.target:
        update = clause.action("UpdateHabit", name | replacing(draft.schedule) | draft.target)
        choices.append(Choice(say("change_schedule"), (update,)))
    choices += [Choice(say("keep"), (clause.nothing("declined"),)), Choice(say("create_another"), (create,))]
    return Question(
        "habit_exists", say("exists_archived" if twin.is_archived else "exists", title=twin.title), tuple(choices)
    )


def replacing(schedule: Fields) -> Fields:
    """The fields of an update that leave nothing of the old frequency behind."""
    return {"interval": 1, "days": None} | schedule if "frequencyUnit" in schedule else schedule
