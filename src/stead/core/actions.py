"""What an action is: a typed input, a handler, and a result."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Generic, Literal, TypeVar
from uuid import UUID

import sqlalchemy as sa

from stead.core.errors import Fault, InvalidError, shown
from stead.core.journal import Journal
from stead.core.schema import CamelView, Notice, Request
from stead.core.scope import Row, Scope
from stead.core.slow_work import SlowWork

MAX_BATCH = 100


class Action(Request):
    """The input of one action. The class's name is the action's `type`."""


A = TypeVar("A", bound=Action)


@dataclass(frozen=True)
class Context(Scope):
    """What a handler works with. Every write goes through `journal`, and slow work through `prepared`."""

    journal: Journal
    prepared: SlowWork
    registry: "Registry"


@dataclass(frozen=True)
class Outcome:
    """What a handler reports."""

    entity_id: UUID | None = None
    entity_name: str | None = None
    detail: Mapping[str, Any] = field(default_factory=dict)
    """The facts as stored, from which replies and cards are worded."""
    warnings: Sequence[Notice] = ()
    suggested_sub_habits: Sequence[Mapping[str, Any]] | None = None
    rests_on: Sequence[tuple[sa.Table, Row]] = ()
    """For a suggestion: the rows whose change would make it stale."""


class ActionResult(CamelView):
    type: str
    status: Literal["Success", "Failed", "Suggestion"]
    entity_id: UUID | None = None
    entity_name: str | None = None
    error: str | None = None
    code: str | None = None
    field: str | None = None
    errors: Sequence[Fault] = ()
    receipt_id: UUID | None = None
    warnings: Sequence[Notice] = ()
    suggested_sub_habits: list[dict[str, Any]] | None = None
    detail: Mapping[str, Any] = {}


@dataclass(frozen=True)
class ActionSpec(Generic[A]):
    """One registered action. With `on_confirm` it is a suggestion: `handle` only describes, and `Confirm` applies."""

    model: type[A]
    handle: Callable[[Context, A], Outcome]
    on_confirm: Callable[[Context, A], Outcome] | None = None
    editable: frozenset[str] = frozenset()
    """The fields that `Confirm` may replace."""

    @property
    def name(self) -> str:
        return self.model.__name__


class Registry:
    def __init__(self, specs: Iterable[ActionSpec[Any]]) -> None:
        self._specs = {spec.name: spec for spec in specs}

    def __iter__(self) -> Iterator[ActionSpec[Any]]:
        return iter(self._specs.values())

    def find(self, name: object) -> ActionSpec[Any]:
        if isinstance(name, str) and name in self._specs:
            return self._specs[name]
        if name is None:
            raise InvalidError("FIELD_REQUIRED", "type is required.", "type")
        advice = "".join(f" Did you mean {near}?" for near in get_close_matches(str(name)[:64], self._specs, n=1))
        raise InvalidError("UNKNOWN_ACTION", f"{shown(name)} is not an action type.{advice}", "type")
