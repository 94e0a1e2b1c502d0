"""Turns the date parts of a match into days. Weeks start on Monday."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta, weekday

from stead.language.when.calendars import movable_days
from stead.language.when.grammar import Parts
from stead.language.when.lengths import is_clock_length, stepped

Prefer = Literal["future", "past"]

_PERIOD_KEYS = frozenset({"week", "weekend", "month", "months", "years", "quarter", "quarters"})
_THURSDAY, _SATURDAY = 3, 5
_RECENT = timedelta(days=60)
_YEARS_BETWEEN_LEAP_DAYS = 8


class NoSuchDateError(Exception):
    """The words have the shape of a date, such as 30 February, and the calendar has none."""


@dataclass(frozen=True)
class Days:
    first: date
    last: date | None = None
    """For a period, such as next week."""
    rival: date | None = None
    """Another day that the words fit as well."""


def read_days(parts: Parts, today: date, prefer: Prefer) -> Days | None:
    """None if no date is named. Parts that contradict each other raise `ValueError`."""
    if "shift" not in parts or is_clock_length(parts["shift"]):
        return _named(parts, today, prefer)
    anchor = read_days(parts.get("anchor", {}), today, prefer)
    day = stepped(anchor.first if anchor else today, parts["shift"], parts["sign"])
    if parts.keys() & {"day", "month", "days", "left", "week"}:
        raise ValueError("Two dates are named.")
    return Days(_monday(day) + timedelta(parts["weekday"]) if "weekday" in parts else day)


def _named(parts: Parts, today: date, prefer: Prefer) -> Days | None:
    if "same_day" in parts:
        offset = relativedelta(years=parts.get("years", 0), months=parts.get("months", 0), weeks=parts.get("week", 0))
        return Days(today + offset)
    if "digits" in parts:
        year, month_and_day = divmod(parts["digits"], 10_000)
        parts = {**parts, "year": year, "month": month_and_day // 100, "day": month_and_day % 100}
    if parts.keys() & {"day", "left", "nth"}:
        return _on_calendar(parts, today, prefer)
    if "days" in parts:
        day = today + timedelta(parts["days"])
        if parts.get("weekday", day.weekday()) != day.weekday() or parts.keys() & _PERIOD_KEYS:
            raise ValueError("Two dates are named.")
        return Days(day)
    if "weekday" in parts and "week_of_month" not in parts:
        if parts.keys() & {"month", "months", "quarter", "quarters"}:
            raise ValueError("A month has several of each weekday.")
        return Days(_weekday(parts, today, prefer))
    period = _period(parts, today, prefer)
    if period is None:
        return None
    first, last = period
    if "week_of_month" in parts:
        return _week_of_month(parts, first, last)
    return _within(first, last, parts.get("edge"), today)


def _within(first: date, last: date, edge: str | None, today: date) -> Days:
    """The named part of a period. A month's thirds are of ten days, and the last takes what is left."""
    length = (last - first).days + 1
    third = timedelta(10 if 28 <= length <= 31 else max(length // 3, 1))
    day = timedelta(1)
    edges = {
        "start": Days(first),
        "middle": Days(first + timedelta(14 if 28 <= length <= 31 else (length - 2) // 2)),
        "end": Days(last),
        "early": Days(first, first + third - day),
        "mid": Days(first + third, first + third * 2 - day),
        "late": Days(min(first + third * 2, last), last),
        "rest": Days(max(first, min(today, last)), last),
    }
    return edges.get(edge or "", Days(first, last))


def _week_of_month(parts: Parts, first: date, last: date) -> Days:
    """A week belongs to the month that has its Thursday, and a weekend to the month that has its Saturday."""
    nth = parts["week_of_month"]
    key_day = _SATURDAY if "as_weekend" in parts else _THURSDAY
    day = (first if nth > 0 else last) + relativedelta(weekday=weekday(key_day, nth))
    if not first <= day <= last:
        raise NoSuchDateError
    if "weekday" in parts:
        return Days(_monday(day) + timedelta(parts["weekday"]))
    return Days(day if "as_weekend" in parts else _monday(day), _monday(day) + timedelta(6))


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def _weekday(parts: Parts, today: date, prefer: Prefer) -> date:
    which = parts.get("which")
    weeks = parts.get("week", {"next": 1, "last": -1}.get(which or ""))
    if weeks is not None:
        return _monday(today) + timedelta(weeks * 7 + parts["weekday"])
    ahead: int = (parts["weekday"] - today.weekday()) % 7
    if which == "coming":
        return today + timedelta(ahead or 7)
    if which == "past" or (prefer == "past" and ahead):
        return today + timedelta(ahead - 7)
    return today + timedelta(ahead)


def _period(parts: Parts, today: date, prefer: Prefer) -> tuple[date, date] | None:
    if "week" in parts or "weekend" in parts:
        is_behind = "week" not in parts and prefer == "past" and today.weekday() < _SATURDAY
        monday = _monday(today) + timedelta(weeks=parts.get("week", -is_behind))
        return monday + timedelta(_SATURDAY if "weekend" in parts else 0), monday + timedelta(6)
    if "month" in parts or "months" in parts:
        first = _pick(_months(parts, today), today.replace(day=1), _direction(parts, prefer))
        return first, first + relativedelta(day=31)
    if "quarter" in parts or "quarters" in parts:
        index = parts["quarter"] - 1 if "quarter" in parts else (today.month - 1) // 3 + parts["quarters"]
        first = date(_year(parts, today) or today.year, 1, 1) + relativedelta(months=index * 3)
        return first, first + relativedelta(months=parts.get("quarters_long", 1) * 3, days=-1)
    if "years" in parts:
        return date(today.year + parts["years"], 1, 1), date(today.year + parts["years"], 12, 31)
    return None


def _direction(parts: Parts, prefer: Prefer) -> Prefer:
    directions: dict[str, Prefer] = {"last": "past", "past": "past", "next": "future", "coming": "future"}
    return directions.get(parts.get("which", ""), prefer)


def _months(parts: Parts, today: date) -> list[date]:
    """The first day of each month that the parts allow, near enough to today to be meant."""
    if "month" not in parts:
        offsets = [parts["months"]] if "months" in parts else range(-14, 15)
        months = (divmod(today.year * 12 + today.month - 1 + offset, 12) for offset in offsets)
        return [date(year, month + 1, 1) for year, month in months]
    if not 1 <= parts["month"] <= 12:
        return []
    year = _year(parts, today)
    years = [year] if year else range(today.year - _YEARS_BETWEEN_LEAP_DAYS, today.year + _YEARS_BETWEEN_LEAP_DAYS + 1)
    return [date(year, parts["month"], 1) for year in years]


def _year(parts: Parts, today: date) -> int | None:
    if "short_year" in parts:
        year: int = parts.get("century", today.year // 100) * 100 + parts["short_year"]
        return year - 100 if "century" not in parts and year > today.year + 30 else year
    return today.year + parts["years"] if "years" in parts else parts.get("year")


def _pick(days: Iterable[date], today: date, prefer: Prefer) -> date:
    """The nearest on the preferred side of today, else the nearest."""
    sign = 1 if prefer == "future" else -1
    best = min(days, key=lambda day: ((day - today).days * sign < 0, abs(day - today)), default=None)
    if best is None:
        raise NoSuchDateError
    return best


def _days_in_months(parts: Parts, today: date) -> Iterator[date]:
    if "calendar" in parts:
        year = _year(parts, today)
        yield from movable_days(parts, [year] if year else range(today.year - 2, today.year + 3))
        return
    for first in _months(parts, today):
        if "nth" in parts:
            nth = weekday(parts["weekday"], parts["nth"])
            day = first + relativedelta(day=1 if parts["nth"] > 0 else 31, weekday=nth)
            if day.month == first.month:
                yield day + timedelta(parts.get("days_after", 0))
        elif parts["day"] == -1:
            yield first + relativedelta(day=31)
        elif (day := first + timedelta(parts["day"] - 1)).month == first.month:
            yield day


def _on_calendar(parts: Parts, today: date, prefer: Prefer) -> Days:
    if "left" in parts:
        return _numeric(parts, today, prefer)
    days = list(_days_in_months(parts, today))
    day = _pick(days, today, _direction(parts, prefer))
    if "days" in parts and day != today + timedelta(parts["days"]):
        return Days(day, rival=today + timedelta(parts["days"]))
    if "weekday" not in parts or "nth" in parts or day.weekday() == parts["weekday"]:
        return Days(day)
    fitting = [each for each in days if each.weekday() == parts["weekday"]]
    if "month" in parts and (near := [each for each in fitting if abs(each - today) <= _RECENT]):
        return Days(near[0])
    if fitting and "month" not in parts:
        return Days(_pick(fitting, today, prefer), rival=day)
    return Days(day, rival=day + timedelta((parts["weekday"] - day.weekday() + 3) % 7 - 3))


def _numeric(parts: Parts, today: date, prefer: Prefer) -> Days:
    """4/5 is April the 5th or the 4th of May, unless a weekday or the calendar rules one out."""
    orders = [(parts["left"], parts["right"]), (parts["right"], parts["left"])]
    rest = {key: value for key, value in parts.items() if key != "left"}
    readings = []
    for month, day in orders[:: -1 if "day_first" in parts else 1]:
        dated = rest | {"month": month, "day": day}
        if any(_days_in_months(dated, today)):
            readings.append(_on_calendar(dated, today, prefer))
    if not readings:
        raise NoSuchDateError
    first, *others = [reading for reading in readings if reading.rival is None] or readings
    is_settled = not others or others[0].first == first.first or "month_first" in parts
    return first if is_settled else replace(first, rival=others[0].first)
