"""The long climbs of a range of dates, planned or done, with what each adds to its day."""

from datetime import date

import sqlalchemy as sa

from stead.coach.climbing.views import progress_between
from stead.coach.eating.fuel import Fuel, fuel_for
from stead.core.scope import Scope
from stead.profile.tables import profiles
from stead.vertical.queries import climb_days
from stead.vertical.tables import activities

_LONG_MINUTES, _LEAST_ASCENT_M = 90, 300
# For an outing that was logged with no duration.
_USUAL_METRES_A_MINUTE = 5


def fuel_by_day(scope: Scope, first: date, last: date) -> dict[date, Fuel]:
    """What was logged replaces what was planned, and a climb that was missed or paused adds nothing."""
    planned, progress = climb_days(scope, first, last), progress_between(scope, first, last)
    long_days = {
        day.date: day for day in planned if day.kind in ("long", "goal") or _is_long(day.ascent_m, day.minutes)
    }
    if not long_days and not progress.ascent_m:
        return {}
    weight_kg = (scope.first(profiles) or {}).get("weight_kg")
    fuels = {
        day: fuel_for(climb.ascent_m, climb.minutes, weight_kg, is_done=False)
        for day, climb in long_days.items()
        if day >= scope.today and not progress.is_paused(day)
    }
    timed = _minutes_by_day(scope, first, last)
    for day, ascent_m in progress.ascent_m.items():
        minutes = timed.get(day) or ascent_m / _USUAL_METRES_A_MINUTE
        is_the_long_day = day in long_days and progress.status(day, long_days[day].ascent_m) == "done"
        if is_the_long_day or (day not in fuels and _is_long(ascent_m, minutes)):
            fuels[day] = fuel_for(ascent_m, minutes, weight_kg, is_done=True)
    return fuels


def _minutes_by_day(scope: Scope, first: date, last: date) -> dict[date, float | None]:
    columns = activities.c
    query = sa.select(columns.date, sa.func.sum(columns.duration_minutes)).group_by(columns.date)
    query = query.where(scope.owns(activities), columns.date.between(first, last), columns.ascent_m > 0)
    return dict(scope.connection.execute(query).all())


def _is_long(ascent_m: float, minutes: float) -> bool:
    return minutes >= _LONG_MINUTES and ascent_m >= _LEAST_ASCENT_M
