"""What the built-in reader is told, and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

Kind = Literal["action", "ask", "query", "none"]


@dataclass(frozen=True)
class KnownHabit:
    id: str
    title: str
    is_bad_habit: bool = False
    unit: str | None = None
    target: float | None = None
    parent_id: str | None = None
    is_archived: bool = False


@dataclass(frozen=True)
class KnownEvent:
    """One occurrence. `start` and `end` are wall times in `zone`; an all-day event has dates, the end inclusive."""

    id: str
    title: str
    start: datetime | date
    end: datetime | date | None
    zone: str | None
    occurrence_start: str | None = None
    """For an occurrence of a series: the value that `UpdateEvent` and `DeleteEvent` take."""


def _no_events(_first: date, _last: date) -> Sequence[KnownEvent]:
    return ()


@dataclass(frozen=True)
class Done:
    """An action that is in force, as it was asked for."""

    type: str
    args: Mapping[str, Any]
    receipt_id: str
    name: str = ""


@dataclass(frozen=True)
class Records:
    """The user's logs. Each is looked up only when a message needs it."""

    last_sets: Callable[[str], Sequence[Mapping[str, Any]]] = lambda _exercise: ()
    """The latest session of an exercise, as `LogSets` takes them."""
    planned_sets: Callable[[], Sequence[Mapping[str, Any]]] = tuple
    """The fields of a `LogSets` for each of today's planned exercises that has a target and no sets yet."""
    weight_kg: Callable[[], float | None] = lambda: None
    usual_climb: Callable[[], tuple[float, float] | None] = lambda: None
    """Metres of ascent and minutes in a usual week."""
    is_paused: Callable[[], bool] = lambda: False


@dataclass(frozen=True)
class World:
    """The user's situation, against which a message is read."""

    now: datetime
    """An instant."""
    zone: str
    """The device's zone, else the profile's, else UTC."""
    today: date
    """The date that a log counts for, which lags the calendar until the user's day starts."""
    units: Literal["metric", "imperial"] = "metric"
    habits: Sequence[KnownHabit] = ()
    events_between: Callable[[date, date], Sequence[KnownEvent]] = _no_events
    """The occurrences on those dates, both included and at most 400 days apart, in order."""
    last_habit: KnownHabit | None = None
    last_event: KnownEvent | None = None
    """What the previous turn touched: the meaning of "it"."""
    last_done: Sequence[Done] = ()
    """The latest batch of changes, in order: what a correction is about."""
    records: Records = Records()


@dataclass(frozen=True)
class Reading:
    """What one clause asks for.

    - `action`: `type` and `args` (camelCase JSON) are an action, which runs at once.
    - `ask`: it needs an answer first. `type` and `args` are the action so far, and `question` says what is missing.
    - `query`: `type` names what is asked about, and `args` narrow it.
    - `none`: nothing to do, and `reason` says why.
    """

    text: str
    kind: Kind
    type: str | None = None
    args: Mapping[str, Any] = field(default_factory=dict)
    question: "Question | None" = None
    reason: str | None = None
    replaces: str | None = None
    """For a correction: the receipt to undo, if and only if this action succeeds."""


@dataclass(frozen=True)
class Choice:
    """One answer to a question. Picking it leads to `readings`: actions, or a further question."""

    label: str
    readings: tuple[Reading, ...]


@dataclass(frozen=True)
class Question:
    """An open question. It is stored as JSON until the next message, so `state` holds JSON values only."""

    topic: str
    text: str
    """The question, in the language of the message."""
    choices: tuple[Choice, ...] = ()
    """A question with a single choice is a yes-or-no question."""
    state: Mapping[str, Any] = field(default_factory=dict)
    """What the reader needs in order to finish the reading from a free answer."""


@dataclass(frozen=True)
class FoundTime:
    """A time phrase with its best resolution, as local dates or wall times."""

    text: str
    start: datetime | date
    end: datetime | date | None = None


@dataclass(frozen=True)
class Understanding:
    language: Literal["en", "zh"]
    readings: tuple[Reading, ...]
    times: tuple[FoundTime, ...] = ()
