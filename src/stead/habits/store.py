"""Habits' stored facts, as the values that the rules take."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from uuid import UUID

import sqlalchemy as sa

from stead.core.fields import WEEKDAYS
from stead.core.scope import Row, Scope
from stead.habits.record import Log, Pause
from stead.habits.schedule import Schedule
from stead.habits.tables import habit_logs, habit_pauses

_LOGS = habit_logs.c
_SELECT_LOGS = sa.select(_LOGS.habit_id, _LOGS.date, _LOGS.status, _LOGS.value).where(
    _LOGS.habit_id.in_(sa.bindparam("habits", expanding=True)),
    _LOGS.date.between(sa.bindparam("first"), sa.bindparam("last")),
)
_SELECT_PAUSES = sa.select(habit_pauses.c.first_day, habit_pauses.c.last_day).where(
    habit_pauses.c.user_id == sa.bindparam("user")
)


def logs_within(scope: Scope, spans: Mapping[UUID, tuple[date, date]]) -> Mapping[UUID, list[Log]]:
    """Each habit's logs between its own two dates. The ids must be the user's."""
    sharing, logs = defaultdict(list), defaultdict(list)
    for habit_id, span in spans.items():
        sharing[span].append(habit_id)
    for (first, last), ids in sharing.items():
        found = scope.connection.execute(_SELECT_LOGS, {"habits": ids, "first": first, "last": last})
        for habit_id, day, status, value in found:
            logs[habit_id].append((day, status, value))
    return logs


def pauses(scope: Scope) -> list[Pause]:
    return [(first, last) for first, last in scope.connection.execute(_SELECT_PAUSES, {"user": scope.user.id})]


def schedule_of(scope: Scope, habit: Row) -> Schedule:
    return Schedule(
        due_date=habit["due_date"],
        unit=habit["frequency_unit"],
        quantity=habit["frequency_quantity"],
        interval=habit["interval"],
        weekdays=frozenset(map(WEEKDAYS.index, habit["days"])),
        week_starts_on=WEEKDAYS.index(scope.user.week_starts_on),
        target=habit["target"],
        target_kind=habit["target_kind"],
        is_bad=habit["is_bad_habit"],
    )
