"""The prompt builder. The wording is in `prompts.toml`; all that a user wrote or imported goes in as quoted data."""

import json
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from importlib.resources import files
from typing import Any

from stead.calendar.queries import occurrences_on
from stead.chat import history
from stead.chat.models.providers import is_small
from stead.chat.tools.queries import profile_summary
from stead.chat.views import GENERAL_ASSISTANT, Conversation
from stead.core import zones
from stead.core.scope import Scope
from stead.core.services import Actor
from stead.habits.queries import habit_rows, habit_views

_HABIT_FIELDS = ("title", "frequency_unit", "days", "target", "unit", "is_bad_habit", "tags", "sub_habits")
_HABIT_STANDING = ("done_today", "current_streak")
_EVENT_FIELDS = ("id", "title", "start_local", "end_local", "timezone", "occurrence_start")
_PLAN_FIELDS = ("fitness_level", "fitness_goals", "physical_constraints", "dietary_preference", "meal_plan")
_EVENT_DAYS = timedelta(days=14)


@dataclass(frozen=True)
class Prompt:
    instructions: str
    """The same for every user of an agent."""
    data: str
    message: str
    examples: Sequence[Mapping[str, Any]] = ()
    """For a small model, which is shown them in the form of its answer. Other models have them in `instructions`."""


@dataclass(frozen=True)
class _Room:
    """How much of the user's data a prompt holds."""

    habits: int
    events: int
    messages: int
    message_characters: int


_LARGE, _SMALL = _Room(200, 40, 20, 1500), _Room(30, 5, 4, 200)


def general_prompt(actor: Actor, scope: Scope, message: str, already_read: Sequence[Mapping[str, Any]]) -> Prompt:
    is_brief = is_small(scope.settings)
    room, fields = (_SMALL, _HABIT_FIELDS) if is_brief else (_LARGE, _HABIT_FIELDS + _HABIT_STANDING)
    habits = habit_views(scope, habit_rows(scope)[: room.habits])
    events = occurrences_on(scope, scope.today, scope.today + _EVENT_DAYS)[: room.events]
    profile = profile_summary(scope)
    data = {
        "habits": [_filled(habit, fields) for habit in habits],
        "profile": {name: profile[name] for name in _PLAN_FIELDS} if profile and is_brief else profile,
        "coming_events": [_filled(event, _EVENT_FIELDS) for event in events],
        "already_handled": already_read,
    }
    return build(actor, scope, GENERAL_ASSISTANT, message, data)


def build(actor: Actor, scope: Scope, agent: str, message: str, data: Mapping[str, Any]) -> Prompt:
    is_brief, wording = is_small(scope.settings), _wording()
    conversation: Conversation = "general" if agent == GENERAL_ASSISTANT else "onboarding"
    room, own = _SMALL if is_brief else _LARGE, wording[agent]
    parts = [own["role"], wording["rules"][conversation], wording["rules"]["always"]]
    examples = own.get("examples", [])
    if not is_brief:
        parts.append("\n".join(["Examples:", *map(_example_line, examples)]))
    earlier = history.latest(scope, conversation, room.messages)
    facts = {
        "today": f"{scope.today:%A} {scope.today}",
        "timezone_profile": scope.user.timezone,
        "timezone_device": actor.device_zone if zones.is_zone(actor.device_zone) else None,
        "timezone_effective": scope.zone,
        "units": scope.user.units,
        **data,
        "conversation_so_far": [{role: text[: room.message_characters]} for role, text in earlier],
        "local_time": f"{zones.wall_time(scope.now, scope.zone):%H:%M}",
    }
    return Prompt("\n\n".join(part.strip() for part in parts), f"<data>\n{_quoted(facts)}\n</data>", message, examples)


def _quoted(value: object) -> str:
    """JSON with no angle brackets, so that no text can close the block or pose as a model's control token."""
    return json.dumps(value, ensure_ascii=False, default=str).replace("<", "\\u003c").replace(">", "\\u003e")


def _filled(view: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(view, name))}


def _example_line(example: Mapping[str, Any]) -> str:
    calls = [f"{call['tool']} {json.dumps(call['args'], ensure_ascii=False)}" for call in example.get("calls", [])]
    answer = "; ".join(calls) or f"no call. Reply: {example['reply']}"
    return f'- "{example["user"]}": {answer}'


@cache
def _wording() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("prompts.toml").read_text(encoding="utf-8"))
