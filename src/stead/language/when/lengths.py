"""Lengths of time."""

from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta, weekday

from stead.language.when.grammar import Parts
from stead.language.when.scan import scan

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800, "fortnight": 1209600}
_MONTHS = {"month": 1, "year": 12}
_DAYS_IN_MONTH = 30
_WORKDAYS_IN_WEEK = 5
_LONGEST_DAYS = 36_500
"""So that a length can be added to any date."""


@dataclass(frozen=True)
class Duration:
    start: int
    end: int
    length: timedelta
    """A month counts as 30 days."""


def find_durations(text: str) -> list[Duration]:
    """Every length, such as "an hour and a half", "90 min" or "两个半小时", with a leading "for" in its span."""
    return list(scan(text, "duration", lambda start, end, parts: Duration(start, end, fixed_length(parts["length"]))))


def _terms(amount: Parts) -> list[tuple[float, str]]:
    first = (amount["count"] + amount.get("extra", 0), amount["unit"])
    return [first, *(_terms(amount["plus"]) if "plus" in amount else [])]


def calendar_length(amount: Parts) -> relativedelta:
    months = sum(count * _MONTHS.get(unit, 0) for count, unit in _terms(amount))
    seconds = sum(count * _SECONDS.get(unit, 0) for count, unit in _terms(amount))
    return relativedelta(months=int(months), days=round(months % 1 * _DAYS_IN_MONTH), seconds=round(seconds))


def whole_days(amount: Parts) -> relativedelta:
    """Less any hours left over, so that added to a date it gives a date."""
    length = calendar_length(amount)
    return relativedelta(years=length.years, months=length.months, days=length.days)


def stepped(day: date, amount: Parts, sign: int) -> date:
    """The day that lies so many days, working days or Fridays from this one."""
    if amount["unit"] == "weekday":
        return day + relativedelta(days=sign, weekday=weekday(amount["weekday"], amount["count"] * sign))
    if amount["unit"] != "workday":
        return day + whole_days(amount) * sign
    weeks, more = divmod(amount["count"] - 1, _WORKDAYS_IN_WEEK)
    start = day + timedelta(weeks=weeks * sign)
    days = (start + timedelta(sign * step) for step in range(1, 8))
    found: date = [each for each in days if each.weekday() < _WORKDAYS_IN_WEEK][more]
    return found


def fixed_length(amount: Parts) -> timedelta:
    length = calendar_length(amount)
    days = length.years * 365 + length.months * _DAYS_IN_MONTH + length.days
    return timedelta(days=min(days, _LONGEST_DAYS), hours=length.hours, minutes=length.minutes, seconds=length.seconds)


def is_clock_length(amount: Parts) -> bool:
    """Hours and minutes are time that passes, while days and longer are steps on the calendar."""
    return any(unit in ("second", "minute", "hour") for _, unit in _terms(amount))
