"""The IANA zone that a calendar file means by a TZID, which may be a Windows name, a label or a private definition."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import cache

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from stead.calendar import expansion
from stead.calendar.rrule import parse_rule
from stead.core import zones
from stead.core.errors import InvalidError, shown
from stead.transfer.formats.ical_lines import Component
from stead.transfer.formats.text import keyword
from stead.transfer.report import RowError

_LABEL = re.compile(r"\(?(?:UTC|GMT) ?(?:([+-])(\d\d?)(?:[:.]?(\d\d))?)?\)?(.*)", re.IGNORECASE)
_OFFSET = re.compile(r"([+-])(\d\d)(\d\d)(\d\d)?")
# Words of Windows' labels that name neither a zone's city nor its Windows name.
_PLACES = {
    "arizona": "America/Phoenix",
    "hawaii": "Pacific/Honolulu",
    "alaska": "America/Anchorage",
    "beijing": "Asia/Shanghai",
    "北京": "Asia/Shanghai",
    "brasilia": "America/Sao_Paulo",
    "abudhabi": "Asia/Dubai",
    "saskatchewan": "America/Regina",
    "indiana": "America/Indiana/Indianapolis",
    "islamabad": "Asia/Karachi",
    "bajacalifornia": "America/Tijuana",
    "coordinateduniversaltime": "UTC",
    "astana": "Asia/Almaty",
    "srijayawardenepura": "Asia/Colombo",
    "ekaterinburg": "Asia/Yekaterinburg",
}
_COMMON = ("Europe/Berlin", "Europe/London", "Europe/Helsinki", "America/New_York", "America/Chicago", "Asia/Shanghai")
_MOST_OBSERVANCES = 400


class ZoneFinder:
    def __init__(self, components: Sequence[Component], preferred: str) -> None:
        self._definitions = {keyword(_id_of(each)): each for each in components if each.kind == "VTIMEZONE"}
        self._preferred = preferred
        self._known: dict[tuple[str, int], str | None] = {}

    def find(self, tzid: str, year: int) -> str:
        if (tzid, year) not in self._known:
            self._known[tzid, year] = named_zone(tzid, year) or self._by_definition(tzid, year)
        if zone := self._known[tzid, year]:
            return zone
        raise RowError(f"its time zone {shown(tzid)} is not known, and the file defines none like a known one")

    def _by_definition(self, tzid: str, year: int) -> str | None:
        """A zone whose clocks agree with the definition all through the year."""
        if (definition := self._definitions.get(keyword(tzid))) is None:
            return None
        if zone := named_zone(definition.text("X-LIC-LOCATION"), year):
            return zone
        try:
            changes = sorted(
                change for each in definition.children[:_MOST_OBSERVANCES] for change in _changes(each, year)
            )
        except (InvalidError, ValueError):
            return None
        # Midweek, clear of the weekends on which clocks change.
        days = [date.fromisocalendar(year, week, 3) for week in range(1, 53)]
        offsets = {day: next((offset for since, offset in reversed(changes) if since <= day), None) for day in days}
        candidates = (self._preferred, *_COMMON, *WINDOWS_TO_OLSON.values())
        return next((zone for zone in candidates if all(_offset(zone, day) == offsets[day] for day in days)), None)


def named_zone(tzid: str, year: int) -> str | None:
    name = tzid[:200].strip('" :')
    # Some programs put a path before the name: /mozilla.org/20050126_1/Europe/Berlin.
    parts = name.split("/")
    for start in range(len(parts)):
        if zone := _spellings().get(_spelling("/".join(parts[start:]))):
            return zone
    if not (label := _LABEL.fullmatch(name)):
        return _spellings().get(_spelling(_windows_name(name)))
    offset = (-1 if label[1] == "-" else 1) * timedelta(hours=int(label[2] or 0), minutes=int(label[3] or 0))
    words = [word for word in re.split("[,/()，:]", label[4]) if word.strip()]
    if not words:
        return next((zone for zone in _fixed_zones() if _offset(zone, date(year, 1, 15)) == offset), None)
    for word in words:
        zone = _spellings().get(_spelling(_windows_name(word))) or _places().get(keyword(word))
        if zone and offset in (_offset(zone, date(year, 1, 15)), _offset(zone, date(year, 7, 15))):
            return zone
    return None


def _windows_name(words: str) -> str:
    """ "Eastern Time (US & Canada)" and "Eastern Daylight Time" are "Eastern Standard Time"."""
    return re.sub(r"( Standard| Daylight)?( Time.*)?$", "", words.strip(), count=1) + " Standard Time"


def _spelling(name: str) -> str:
    return name.casefold().replace(" ", "_")


@cache
def _spellings() -> dict[str, str]:
    return {_spelling(name): zone for name, zone in WINDOWS_TO_OLSON.items() if zones.is_zone(zone)} | {
        _spelling(zone): zone for zone in zones.zone_names()
    }


@cache
def _places() -> dict[str, str]:
    cities = sorted(zone for zone in zones.zone_names() if "/" in zone and not zone.startswith(("US/", "Canada/")))
    return {keyword(zone.rpartition("/")[2]): zone for zone in cities} | _PLACES


def _fixed_zones() -> list[str]:
    return [
        "UTC",
        *(f"Etc/GMT{hours:+}" for hours in range(-14, 13)),
        "Asia/Kolkata",
        "Asia/Kathmandu",
        "Australia/Darwin",
    ]


def _offset(zone: str, day: date) -> timedelta:
    return zones.utc_offset(datetime(day.year, day.month, day.day, 12, tzinfo=UTC), zone)


def _id_of(definition: Component) -> str:
    return next((line.partition(":")[2] for name, line in definition.lines if name == "TZID"), "")


def _changes(observance: Component, year: int) -> Iterator[tuple[date, timedelta]]:
    """When a STANDARD or DAYLIGHT part takes effect, up to the end of the year, and the offset that it brings."""
    if not (match := _OFFSET.fullmatch(observance.text("TZOFFSETTO"))):
        raise ValueError("no offset")
    offset = (-1 if match[1] == "-" else 1) * timedelta(hours=int(match[2]), minutes=int(match[3]))
    first = date.fromisoformat(observance.text("DTSTART")[:8])
    days = [
        first,
        *(date.fromisoformat(item[:8]) for each in observance.all("RDATE") for item in each.value.split(",")),
    ]
    if source := observance.text("RRULE"):
        rule = parse_rule(re.sub(";BY(HOUR|MINUTE|SECOND)=[0-9]+", "", source))
        last = min(date(year, 12, 31), date.fromisoformat(rule.parts.get("UNTIL", "99991231")[:8]))
        days += expansion.dates(rule, first, max(first, date(last.year - 1, 1, 1)), last)
    return ((day, offset) for day in days)
