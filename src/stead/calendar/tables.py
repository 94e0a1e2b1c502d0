from typing import Any

import sqlalchemy as sa

from stead.core.tables import Json, UtcDateTime, owned_table, reference


def _timing() -> tuple[Any, ...]:
    """Instants and a zone, or for an all-day event two dates."""
    return (
        sa.Column("start_at", UtcDateTime),
        sa.Column("end_at", UtcDateTime),
        sa.Column("timezone", sa.Text),
        sa.Column("start_date", sa.Date),
        sa.Column("end_date", sa.Date),
        sa.CheckConstraint("end_at >= start_at", name="time_range"),
        sa.CheckConstraint("end_date >= start_date", name="date_range"),
        sa.CheckConstraint("start_at IS NULL OR timezone IS NOT NULL", name="timezone"),
    )


def _reach() -> tuple[Any, ...]:
    """The dates between which a row matters, give or take a zone. Reads of a range look rows up by these."""
    return sa.Column("first_day", sa.Date, nullable=False), sa.Column("last_day", sa.Date, nullable=False)


# A single event, or a series with the times of its first occurrence.
events = owned_table(
    "events",
    # Its identity in iCalendar files.
    sa.Column("uid", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("description", sa.Text),
    sa.Column("location", sa.Text),
    sa.Column("reminder_minutes", sa.Integer),
    *_timing(),
    sa.Column("recurrence", sa.Text),
    # For a series: the wall time that it repeats, as YYYY-MM-DDTHH:MM:SS, and the date of its last occurrence.
    sa.Column("wall_start", sa.Text),
    sa.Column("repeats_until", sa.Date),
    *_reach(),
    sa.CheckConstraint("(start_at IS NULL) <> (start_date IS NULL)", name="timed_or_all_day"),
    sa.UniqueConstraint("user_id", "uid"),
    sa.Index("ix_events_reach", "user_id", "last_day", "first_day"),
)

# One occurrence that is cancelled (iCalendar's EXDATE) or differs from its series (RECURRENCE-ID).
event_overrides = owned_table(
    "event_overrides",
    reference("event_id", "events"),
    # The date on which the rule puts it.
    sa.Column("day", sa.Date, nullable=False),
    sa.Column("cancelled", sa.Boolean, nullable=False),
    # Those of title, description, location and reminder_minutes that it has of its own.
    sa.Column("details", Json, nullable=False),
    # All NULL unless it was moved.
    *_timing(),
    *_reach(),
    sa.UniqueConstraint("event_id", "day"),
    sa.Index("ix_event_overrides_reach", "user_id", "last_day", "first_day"),
)

trips = owned_table(
    "trips",
    sa.Column("timezone", sa.Text, nullable=False),
    sa.Column("start_date", sa.Date, nullable=False),
    sa.Column("end_date", sa.Date, nullable=False),
    sa.CheckConstraint("end_date >= start_date", name="date_range"),
)

# The secret is kept as it is, since its owner can ask for the address again. It opens nothing but the feed.
calendar_feeds = owned_table(
    "calendar_feeds",
    sa.Column("secret", sa.Text, nullable=False, unique=True),
    one_per_user=True,
)
