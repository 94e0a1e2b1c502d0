"""Query parameters of the calendar's routes."""

from datetime import datetime, timedelta
from typing import Any

from pydantic import (
    ValidationInfo,
    field_validator,
)

from stead.calendar.inputs import EditScope, OccurrenceStart, not_before
from stead.core.fields import Instant
from stead.core.params import MAX_RANGE_DAYS, Params, range_too_long


class InstantRange(Params):
    start_at: Instant
    end_at: Instant

    @field_validator("end_at")
    @classmethod
    def _is_a_range(cls, end: datetime, info: ValidationInfo) -> Any:
        length = end - info.data.get("start_at", end)
        # The same wall time 400 days on is an hour further where the clocks have gone back.
        if length > timedelta(days=MAX_RANGE_DAYS, hours=1):
            raise range_too_long(-(-length // timedelta(days=1)))
        return not_before(end, info, "start_at")


class WhichOccurrence(Params):
    occurrence_start: OccurrenceStart | None = None


class WhichOccurrences(WhichOccurrence):
    scope: EditScope | None = None
