"""Trips: dates on which routines keep another zone's time. They never overlap."""

from collections.abc import Sequence
from datetime import date
from typing import Any
from uuid import UUID

import sqlalchemy as sa
from pydantic import AliasChoices, Field, ValidationInfo, field_validator

from stead.calendar.inputs import not_before
from stead.calendar.tables import trips
from stead.calendar.timing import DAY
from stead.core.actions import Action, Context, Outcome
from stead.core.errors import NotFoundError
from stead.core.fields import Day, ZoneName
from stead.core.schema import Notice, View, camel_keys
from stead.core.scope import Row, Scope


class Trip(View):
    id: UUID
    timezone: str
    start_date: date
    end_date: date


class SetTravel(Action):
    """Keep routines in another zone's time between two dates, both included. Events and history stay as they are."""

    # Validating the missing value gives it the zone policy's own error.
    timezone: ZoneName = Field(default="", validate_default=True)
    start_date: Day = Field(validation_alias=AliasChoices("startDate", "from"))
    end_date: Day = Field(validation_alias=AliasChoices("endDate", "until"))

    @field_validator("end_date")
    @classmethod
    def _ends_after_start(cls, end: date, info: ValidationInfo) -> Any:
        return not_before(end, info, "start_date")


class CancelTravel(Action):
    """Remove a trip: with no id, the one under way or else the next."""

    travel_id: UUID | None = None


def list_trips(scope: Scope) -> list[Trip]:
    return [Trip(**row) for row in scope.rows(trips, order_by=trips.c.start_date)]


def zone_on(day: date, known_trips: Sequence[Trip], home_zone: str) -> str:
    """The zone whose wall times routines keep on a date."""
    return next((trip.timezone for trip in known_trips if trip.start_date <= day <= trip.end_date), home_zone)


def overlaps_no_other(scope: Scope, trip: Row) -> bool:
    return not scope.first(trips, trips.c.id != trip["id"], *_overlapping(trip["start_date"], trip["end_date"]))


def _overlapping(first: date, last: date) -> tuple[sa.ColumnElement[bool], ...]:
    return trips.c.start_date <= last, trips.c.end_date >= first


def set_travel(context: Context, action: SetTravel) -> Outcome:
    overlap = _overlapping(action.start_date, action.end_date)
    warnings = [_give_way(context, row, action) for row in context.rows(trips, *overlap, order_by=trips.c.start_date)]
    trip = Trip(**context.journal.insert(trips, **action.given()))
    return Outcome(trip.id, trip.timezone, camel_keys(trip), warnings)


def _give_way(context: Context, old: Row, new: SetTravel) -> Notice:
    """Keep only those dates of an earlier trip that the new one does not cover."""
    sides = (old["start_date"], new.start_date - DAY), (new.end_date + DAY, old["end_date"])
    rests = [{"start_date": start, "end_date": end} for start, end in sides if start <= end]
    if rests:
        context.journal.update(trips, old["id"], **rests[0])
    else:
        context.journal.delete(trips, trips.c.id == old["id"])
    for rest in rests[1:]:
        context.journal.insert(trips, timezone=old["timezone"], **rest)
    first, last = max(old["start_date"], new.start_date), min(old["end_date"], new.end_date)
    return Notice(code="TRAVEL_REPLACED", message=f"This replaces {old['timezone']} from {first} to {last}.")


def cancel_travel(context: Context, action: CancelTravel) -> Outcome:
    if action.travel_id:
        trip = Trip(**context.get(trips, action.travel_id, "trip", "travel_id"))
    elif ahead := [trip for trip in list_trips(context) if trip.end_date >= context.today]:
        trip = ahead[0]
    else:
        raise NotFoundError("NOT_FOUND", "There is no trip under way or ahead to cancel.", "travel_id")
    context.journal.delete(trips, trips.c.id == trip.id)
    return Outcome(trip.id, trip.timezone, camel_keys(trip))
