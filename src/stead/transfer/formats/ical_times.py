"""The times and the rule of one VEVENT."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from icalendar.prop import vDuration

from stead.calendar.events import Event, final_day, repeating
from stead.calendar.rrule import Rule, parse_rule
from stead.calendar.timing import DAY, AllDay, Timed, Timing
from stead.core import zones
from stead.core.errors import InvalidError, shown
from stead.transfer.formats.ical_lines import Component, Property
from stead.transfer.formats.ical_zones import ZoneFinder, named_zone
from stead.transfer.report import RowError

_STAMP = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?(Z)?|Z)?", re.ASCII | re.IGNORECASE)
_LONGEST = timedelta(days=100 * 365)


class Stamp(NamedTuple):
    wall: datetime
    has_time: bool
    zone: str | None
    """None: floating."""
    is_utc: bool

    @property
    def nearest_day(self) -> date:
        """Outlook writes the dates of an all-day event as midnights, and sometimes in UTC."""
        return (self.wall + DAY / 2).date()

    def instant(self, zone: str) -> datetime:
        return self.wall.replace(tzinfo=UTC) if self.is_utc else zones.resolve(self.wall, self.zone or zone)


class Times:
    def __init__(self, finder: ZoneFinder, default_zone: str) -> None:
        self._finder, self._default_zone = finder, default_zone

    def stamps(self, component: Component, name: str) -> list[Stamp]:
        items = [(each, item) for each in component.all(name) for item in each.value.split(",")]
        return [self._stamp(each, item.partition("/")[0].strip()) for each, item in items if item.strip()]

    def timing(self, component: Component, series: Timing | None = None) -> tuple[Timing, datetime]:
        """With the wall time at which it starts. A moved occurrence takes what it leaves out from its `series`."""
        starts, ends = self.stamps(component, "DTSTART"), self.stamps(component, "DTEND")
        if not starts:
            raise RowError("it has no readable start (DTSTART)")
        start, end, length = starts[0], next(iter(ends), None), duration(component.text("DURATION"))
        if not start.has_time or component.text("X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE":
            return _all_day(start, end, length)
        zone = start.zone or (series and series.zone) or self._zone_for(component, start)
        begin = start.instant(zone)
        finish = end.instant(zone) if end else None
        if finish is None and length is not None:
            # Days are days on the wall, and hours are hours.
            days = timedelta(days=length.days if "D" in component.text("DURATION") else 0)
            finish = (zones.resolve(zones.wall_time(begin, zone) + days, zone) if days else begin) + length - days
        if finish and finish < begin:
            raise RowError("it ends before it starts")
        return Timed(begin, finish, zone), zones.wall_time(begin, zone) if start.is_utc else start.wall

    def _zone_for(self, component: Component, start: Stamp) -> str:
        stated = component.calendar and named_zone(component.calendar.text("X-WR-TIMEZONE"), start.wall.year)
        # A series in UTC keeps to UTC when the clocks change. A single event is only shown in its zone.
        return stated or ("UTC" if start.is_utc and component.text("RRULE") else self._default_zone)

    def _stamp(self, source: Property, value: str) -> Stamp:
        try:
            if not (match := _STAMP.fullmatch(value)):
                raise ValueError(value)
            wall = datetime.fromisoformat("{}{}{}T{}{}{}".format(*match.groups("00")[:6]))
        except ValueError:
            raise RowError(f"{source.name} {shown(value)} is not a date or a time") from None
        if not zones.FIRST_YEAR <= wall.year <= zones.LAST_YEAR:
            raise RowError(f"{source.name} {shown(value)} is not between {zones.FIRST_YEAR} and {zones.LAST_YEAR}")
        has_time, is_utc, tzid = bool(match[4]), bool(match[7]), source.parameters.get("TZID")
        return Stamp(wall, has_time, self._finder.find(tzid, wall.year) if tzid and has_time else None, is_utc)


def _all_day(start: Stamp, end: Stamp | None, length: timedelta | None) -> tuple[Timing, datetime]:
    first = start.nearest_day
    after = end.nearest_day if end else first + (length or DAY)
    if after < first:
        raise RowError("it ends before it starts")
    timing = AllDay(first, max(first, after - DAY), None)
    return timing, timing.wall_start


def duration(value: str) -> timedelta | None:
    try:
        length = vDuration.from_ical(value.upper()) if value else None  # type: ignore[no-untyped-call]
    except (ValueError, OverflowError):
        length = timedelta.max
    if length and abs(length) > _LONGEST:
        raise RowError(f"{shown(value)} is not a duration")
    return length


def with_rule(event: Event, source: str, wall_start: datetime) -> list[Event]:
    """The series, and then its start as an event of its own if the rule passes over it: a start always counts."""
    pairs = (part.strip().partition("=") for part in source.upper().split(";"))
    parts = {name: value for name, _, value in pairs if value and not name.startswith("X-")}
    for name, own in (("BYHOUR", wall_start.hour), ("BYMINUTE", wall_start.minute), ("BYSECOND", wall_start.second)):
        if parts.get(name) in (str(own), f"{own:02}"):
            del parts[name]
    if "UNTIL" in parts and parts.get("COUNT") in ("0", "-1"):
        del parts["COUNT"]
    try:
        rule = parse_rule(";".join(f"{name}={value}" for name, value in parts.items()))
        if rule.until and _ends_at_once(event, rule, wall_start):
            return [event]
        series = repeating(event, rule, wall_start)
        if series.timing == event.timing:
            return [series]
        if rule.count == 1:
            return [event]
        if rule.count:
            series = repeating(event, rule.with_parts(COUNT=rule.count - 1), wall_start)
    except InvalidError as error:
        raise RowError(f"its {error}".rstrip(".")) from None
    return [series, apart(event, event.timing)]


def _ends_at_once(event: Event, rule: Rule, wall_start: datetime) -> bool:
    """Deleting "this and following" leaves rules whose UNTIL allows no occurrence."""
    endless = repeating(event, rule.endless(), wall_start)
    return endless.repeat is not None and final_day(replace(endless.repeat, rule=rule), endless.timing) is None


def apart(event: Event, timing: Timing) -> Event:
    """One occurrence, as a single event."""
    return replace(event, uid=f"{event.uid}/{timing.start.isoformat()}", timing=timing, repeat=None, overrides={})
