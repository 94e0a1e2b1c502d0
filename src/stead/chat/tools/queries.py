"""The questions that chat can answer, as tools."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic.alias_generators import to_snake

from stead.chat.answers import answerers
from stead.chat.answers.query import Query
from stead.chat.tools.schemas import Schema, Tool, object_of
from stead.chat.wording.words import Words
from stead.coach.agenda import agenda
from stead.core.scope import Scope
from stead.habits.queries import habit_rows, habit_views
from stead.language.lexicon import Lang
from stead.profile.queries import find_profile

_MOST_ITEMS = 200
_DAY = {"type": "string", "format": "date"}
_TEXT = {"type": "string"}
_DATES = {"from": _DAY, "to": _DAY}
# These only word a remark, and look nothing up.
_REMARKS = ("Help",)


def _one_of(*values: str) -> Schema:
    return {"type": "string", "enum": list(values)}


_DESCRIBED: Mapping[str, tuple[str, Mapping[str, Schema]]] = {
    "Agenda": ("Events, workouts, meals, water and habits on some dates, today by default.", _DATES),
    "FindEvent": ("The next occurrences of the event that the words name.", {"words": _TEXT}),
    "Clock": ("The time now, for the user or in an IANA zone.", {"timezone": _TEXT}),
    "Habits": ("Every habit, and which are done or still due.", {"aspect": _one_of("all", "due", "done"), **_DATES}),
    "HabitStatus": (
        "One habit's streak, its last log, or how often it was done.",
        {"title": _TEXT, "aspect": _one_of("streak", "last", "count"), **_DATES},
    ),
    "Profile": ("The profile: body figures, goals, limitations, diet, plans and schedules.", {}),
    "Workout": ("The workout planned for a date.", {"date": _DAY}),
    "Lift": (
        "An exercise's last sets, next target or record.",
        {"title": _TEXT, "aspect": _one_of("last", "next", "record")},
    ),
    "Meals": (
        "The meals planned for a date.",
        {"date": _DAY, "slot": _one_of("breakfast", "lunch", "dinner", "snack")},
    ),
    "Intake": (
        "What was eaten or drunk, against the targets.",
        {"date": _DAY, "aspect": _one_of("calories", "protein", "water")},
    ),
    "Weight": ("Body weight and its trend.", _DATES),
    "Shopping": ("The week's shopping list.", {}),
    "Review": ("The review of the week that holds a date.", {"date": _DAY}),
    "Climb": ("The climb planned for a date.", {"date": _DAY}),
    "Ascent": ("The height climbed over some dates.", _DATES),
}


@cache
def query_tools() -> tuple[Tool, ...]:
    tools = []
    for kind, answerer in answerers().items():
        description, fields = _DESCRIBED.get(kind, (answerer.__doc__ or kind, {"title": _TEXT, **_DATES}))
        name = to_snake(kind if kind.startswith("Find") else f"Get{kind}")
        tools.append(Tool(name, description, object_of(fields), kind, is_query=True))
    return tuple(tool for tool in tools if tool.type not in _REMARKS)


def look_up(scope: Scope, lang: Lang, kind: str, args: Mapping[str, Any]) -> dict[str, Any]:
    """The answer as chat would word it, and where actions need ids, the items that have them."""
    query = Query.parse(args)
    answer = answerers()[kind](scope, Words(lang, scope.today, scope.zone), query)
    return {"answer": "\n".join(answer.lines), **(_DATA[kind](scope, query) if kind in _DATA else {})}


def profile_summary(scope: Scope) -> dict[str, Any] | None:
    """The profile without the plan's exercises, which `get_workout` gives."""
    profile = find_profile(scope)
    if profile is None:
        return None
    left_out: Any = dict.fromkeys(("id", "user_id", "version", "updated_at"), True)
    left_out["workout_plan"] = {"plan_rationale": True, "days": {"__all__": {"exercises"}}}
    return profile.model_dump(mode="json", exclude=left_out, exclude_none=True)


def _items(items: list[Any]) -> dict[str, Any]:
    rest = {"items_left_out": len(items) - _MOST_ITEMS} if len(items) > _MOST_ITEMS else {}
    return {"items": [item.model_dump(mode="json", exclude_none=True) for item in items[:_MOST_ITEMS]], **rest}


_DATA: Mapping[str, Callable[[Scope, Query], dict[str, Any]]] = {
    "Agenda": lambda scope, query: _items(agenda(scope, *query.dates(scope.today))),
    "Habits": lambda scope, _query: _items(habit_views(scope, habit_rows(scope))),
    "Profile": lambda scope, _query: {"profile": profile_summary(scope)},
}
