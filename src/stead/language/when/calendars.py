"""Days that another calendar fixes: the Chinese one and its solar terms, the Islamic, the Hebrew, and Easter's."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta

from dateutil.easter import easter

from stead.language.when.grammar import Parts

_HIJRI_EPOCH_YEAR, _HIJRI_YEARS_PER_YEAR = 622, 33 / 32
_HEBREW_YEARS_AHEAD = 3760


def movable_days(parts: Parts, years: Iterable[int]) -> Iterator[date]:
    """The days on which `parts` falls in these years. A year that lacks the day, or is off the tables, gives none."""
    for year in years:
        with suppress(ValueError, OverflowError, IndexError):
            yield from (
                day + timedelta(parts.get("days_after", 0)) for day in _CALENDARS[parts["calendar"]](parts, year)
            )


def _chinese(parts: Parts, year: int) -> list[date]:
    """In the lunar year that begins in `year`."""
    from borax.calendars.lunardate import LunarDate  # type: ignore[import-untyped]

    return [LunarDate(year, parts["month"], parts["day"], int("leap" in parts)).to_solar_date()]


def _solar_term(parts: Parts, year: int) -> list[date]:
    """Each month has two terms, and `day` says which."""
    from borax.calendars.lunardate import TermUtils

    return [TermUtils.nth_term_day(year, (parts["month"] - 1) * 2 + parts["day"] - 1)]


def _islamic(parts: Parts, year: int) -> list[date]:
    """By the Umm al-Qura tables. Its year is the shorter, so a feast can come twice in one of ours."""
    from hijridate import Hijri

    near = int((year - _HIJRI_EPOCH_YEAR) * _HIJRI_YEARS_PER_YEAR)
    days = (Hijri(each, parts["month"], parts["day"]).to_gregorian() for each in range(near - 1, near + 3))
    return [date(day.year, day.month, day.day) for day in days if day.year == year]


def _hebrew(parts: Parts, year: int) -> list[date]:
    """Months count from Nisan."""
    from pyluach.dates import HebrewDate  # type: ignore[import-untyped]

    days = (
        HebrewDate(year + _HEBREW_YEARS_AHEAD + later, parts["month"], parts["day"]).to_pydate() for later in (0, 1)
    )
    return [day for day in days if day.year == year]


_CALENDARS: dict[str, Callable[[Parts, int], list[date]]] = {
    "chinese": _chinese,
    "solar_term": _solar_term,
    "islamic": _islamic,
    "hebrew": _hebrew,
    "easter": lambda _, year: [easter(year)],
}
