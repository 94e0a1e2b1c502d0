"""What overlaps what, and where there is room instead. An all-day event blocks nothing."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from stead.calendar import queries
from stead.calendar.events import Occurrence
from stead.calendar.timing import Span, Timed
from stead.core import zones
from stead.core.schema import Notice
from stead.core.scope import Scope

LOOK_AHEAD = timedelta(weeks=8)
_MOST_WARNINGS = 3


def clash_warnings(scope: Scope, placed: Occurrence, *, whole_series: bool) -> list[Notice]:
    """One warning for each other event under the occurrence, or under its series in the weeks from then on."""
    if not isinstance(placed.timing, Timed):
        return []
    start, end = placed.timing.span(scope.zone)
    whole_series = whole_series and placed.event.repeat is not None
    window = Span(start, start + LOOK_AHEAD if whole_series else min(end, start + LOOK_AHEAD))
    own = placed.event.within(window, scope.zone) if whole_series else [placed]
    spans = [each.timing.span(scope.zone) for each in own if isinstance(each.timing, Timed)]
    warnings = {}
    for other in queries.overlapping(scope, window):
        is_own = other.event.id == placed.event.id and (whole_series or other.day == placed.day)
        if is_own or other.event.id in warnings or not isinstance(other.timing, Timed):
            continue
        if any(map(other.timing.span(scope.zone).overlaps, spans)):
            wall = zones.wall_time(other.timing.start, other.timing.zone)
            when = f"{wall:%a} {wall.day} {wall:%b at %H:%M}"
            label = "" if other.timing.zone == scope.zone else f" ({other.timing.zone})"
            message = f"This overlaps “{other.details.title}” on {when}{label}."
            warnings[other.event.id] = Notice(code="CLASH", message=message)
    return list(warnings.values())[:_MOST_WARNINGS]


def nearest_free_start(wanted: Span, busy: Sequence[Span], bounds: Span) -> datetime | None:
    """The closest start at which `wanted` fits inside `bounds` and overlaps nothing. A tie goes to the later one."""
    length = wanted.end - wanted.start
    edges: Iterable[datetime] = (edge for span in busy for edge in (span.end, span.start - length))
    for start in sorted({*edges, bounds.start}, key=lambda edge: (abs(edge - wanted.start), edge < wanted.start)):
        slot = Span(start, start + length)
        if bounds.start <= slot.start and slot.end <= bounds.end and not any(map(slot.overlaps, busy)):
            return start
    return None
