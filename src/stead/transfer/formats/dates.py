"""Dates and times as apps and spreadsheets write them. The order of day and month is decided for a whole file."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from stead.core import zones
from stead.core.errors import shown
from stead.transfer.report import DateOrder, QuestionError, RowError

# How each month begins, without accents, in the languages that the apps come in. The longest beginning wins.
_MONTHS = (
    "jan ene gen sty oca янв січ led tammi ian",
    "feb fev lut sub şub фев лют uno helmi",
    "mar mrt mrz maa мар бер bre maalis",
    "apr avr abr kwi nis апр кві dub huhti",
    "may mai mag mei maj маи мая тра kve touko",
    "jun juin giu cze haz июн чер cvn cerven kesa iun",
    "jul juil lug lip tem июл лип cvc cervenec cervence heina iul",
    "aug aou ago sie agu agt авг сер srp elo",
    "sep set wrz eyl szep сен вер zar syys",
    "oct okt ott out paz eki окт жов rij loka",
    "nov lis kas ноя лис marras noi",
    "dec dez dic des gru ara дек гру pro joulu",
)
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_CLOCK = re.compile(
    r"(?:^|(?<=[ ,t日]))(?P<before>上午|下午|午前|午後)? ?"
    r"(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r" ?(?P<after>[ap]\.? ?m\.?)? ?(?P<offset>z|utc|[+-]\d\d(?::?\d\d)?)?$"
)
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2})[日.]?|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)")
_NUMBERED_MONTH = re.compile(r"(\d{1,2}) (?:thg )?(\d{1,2})[月월]?,? (\d{4})")
_DAY_AND_NAME = re.compile(r"(\d{1,2})(?:st|nd|rd|th)?[-. ]*(?:de )?([^\W\d]+)[-., ]*(?:de )?(\d{4}|\d\d)(?: г\.?)?")
_NAME_AND_DAY = re.compile(r"([^\W\d]+)[-. ]*(\d{1,2})(?:st|nd|rd|th)?[-, ]+(\d{4})")
_SERIAL = re.compile(r"[3-6]\d{4}([.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)


class Moment(NamedTuple):
    day: date
    clock: time | None = None
    offset: timedelta | None = None

    def instant(self, zone: str) -> datetime | None:
        if self.clock is None:
            return None
        wall = datetime.combine(self.day, self.clock)
        return zones.resolve(wall, zone) if self.offset is None else wall.replace(tzinfo=UTC) - self.offset


def date_order(cells: Iterable[str], given: DateOrder | None) -> DateOrder:
    """The order that the dates themselves show, else the given one. It asks when the answer would matter."""
    shown_by: dict[DateOrder, str] = {}
    doubtful = None
    for cell in cells:
        if match := _YEAR_LAST.fullmatch(_split(cell)[0]):
            first, second = int(match[1]), int(match[3])
            if first > 12 >= second:
                shown_by.setdefault("dmy", cell)
            elif second > 12 >= first:
                shown_by.setdefault("mdy", cell)
            # Nobody who writes dots puts the month first.
            elif first != second and first <= 12 and match[2] != ".":
                doubtful = doubtful or cell
    if len(shown_by) == 1:
        return next(iter(shown_by))
    if given or not (doubtful or shown_by):
        return given or "dmy"
    if shown_by:
        doubt = f"The file has dates in both orders: {shown(shown_by['dmy'])} and {shown(shown_by['mdy'])}."
    else:
        doubt = f"The date {shown(doubtful)} could have the day or the month first, and no other date tells."
    raise QuestionError("DATE_ORDER_REQUIRED", f"{doubt} Set date_order to dmy or mdy.", "date_order")


def read_moment(cell: str, column: str, order: DateOrder) -> Moment:
    text, clock = _split(cell)
    try:
        moment = _serial(text) if _SERIAL.fullmatch(text) else Moment(_day(text, order), *_clock(clock))
    except ValueError:
        raise RowError(f"{column} {shown(cell)} is not a date." if text else f"{column} is empty.") from None
    if not zones.FIRST_YEAR <= moment.day.year <= zones.LAST_YEAR:
        raise RowError(f"{column} {shown(cell)} is not between {zones.FIRST_YEAR} and {zones.LAST_YEAR}.")
    return moment


def _split(cell: str) -> tuple[str, re.Match[str] | None]:
    text = _WEEKDAY.sub("", " ".join(unicodedata.normalize("NFKC", cell[:80]).casefold().split()))
    clock = _CLOCK.search(text)
    return (re.sub(r"(,? at|,|(?<=\d)t)$", "", text[: clock.start()].rstrip()) if clock else text), clock


def _day(text: str, order: DateOrder) -> date:
    if match := _YEAR_FIRST.fullmatch(text):
        return date(*map(int, filter(None, match.groups())))
    if match := _YEAR_LAST.fullmatch(text):
        day, month = (match[1], match[3]) if order == "dmy" else (match[3], match[1])
        return date(_year(match[4]), int(month), int(day))
    if match := _NUMBERED_MONTH.fullmatch(text):
        return date(int(match[3]), int(match[2]), int(match[1]))
    if match := _DAY_AND_NAME.fullmatch(text):
        return date(_year(match[3]), _month(match[2]), int(match[1]))
    if match := _NAME_AND_DAY.fullmatch(text):
        return date(int(match[3]), _month(match[1]), int(match[2]))
    raise ValueError(text)


def _year(text: str) -> int:
    return int(text) if len(text) == 4 else int(text) + (2000 if int(text) < 70 else 1900)


@cache
def _beginnings() -> list[tuple[str, int]]:
    pairs = [(_plain(name), month) for month, names in enumerate(_MONTHS, 1) for name in names.split()]
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def _month(name: str) -> int:
    plain = _plain(name)
    for beginning, month in _beginnings():
        if plain.startswith(beginning):
            return month
    raise ValueError(name)


def _plain(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def _clock(match: re.Match[str] | None) -> tuple[time | None, timedelta | None]:
    if match is None:
        return None, None
    hour = int(match["hour"])
    if (half := match["after"] or match["before"]) and hour <= 12:
        hour = hour % 12 + (12 if half.startswith(("p", "下午", "午後")) else 0)
    offset = time.fromisoformat("00:00" + (match["offset"] or "").replace("utc", "z").upper()).utcoffset()
    return time(hour, int(match["minute"]), int(match["second"] or 0)), offset


def _serial(text: str) -> Moment:
    """Days since the end of 1899, as spreadsheets count them."""
    days = float(text.replace(",", "."))
    wall = datetime.combine(_SERIAL_ZERO, time()) + timedelta(seconds=round(days * 86400))
    return Moment(wall.date(), None if days.is_integer() else wall.time())
