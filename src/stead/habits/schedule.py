"""A habit's schedule, cut into periods."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import Literal, NamedTuple

from dateutil.relativedelta import relativedelta

FrequencyUnit = Literal["Day", "Week", "Month", "Year"]
TargetKind = Literal["at_least", "at_most"]


class Period(NamedTuple):
    first: date
    last: date
    anchor: date
    """The day on which it falls due: `due_date`'s weekday, or its day of the month."""

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1

    def dates(self) -> list[date]:
        return list(map(date.fromordinal, range(self.first.toordinal(), self.last.toordinal() + 1)))


@dataclass(frozen=True)
class Schedule:
    due_date: date
    unit: FrequencyUnit | None = "Day"
    """None: a task, which one log completes."""
    quantity: int = 1
    interval: int = 1
    weekdays: frozenset[int] = frozenset()
    """Monday is 0. With these, each due day is a period of its own."""
    week_starts_on: int = 0
    target: float | None = None
    target_kind: TargetKind | None = None
    is_bad: bool = False

    @property
    def is_limit(self) -> bool:
        """Whether it is kept by not doing something."""
        return self.is_bad or self.target_kind == "at_most"

    @property
    def per_period(self) -> int:
        """Weekdays spread a week's quantity themselves, one to a day."""
        return 1 if self.weekdays and self.unit == "Week" else self.quantity

    @property
    def logs_per_day(self) -> int:
        return self.quantity if self.unit == "Day" else 1

    def periods(self, start: date) -> Iterator[Period]:
        """The periods that end on or after `start`, without end. They reach back before `due_date` too."""
        if self.unit == "Day" and self.interval == 1 and not self.weekdays:
            return (Period(day, day, day) for day in map(date.fromordinal, count(start.toordinal())))
        return self._periods(start)

    def _periods(self, start: date) -> Iterator[Period]:
        for index in count(self._steps_to(start) // self.interval):
            period = self._period(index * self.interval)
            if not self.weekdays:
                yield period
                continue
            for day in period.dates():
                in_first_week = (day - period.first).days < 7
                if day >= start and in_first_week and day.weekday() in self.weekdays:
                    yield Period(day, day, day)

    def _steps_to(self, day: date) -> int:
        """How many calendar days, weeks, months or years `day` lies after `due_date`."""
        match self.unit:
            case "Week":
                return (day - self._week_start(self.due_date)).days // 7
            case "Month":
                return (day.year - self.due_date.year) * 12 + day.month - self.due_date.month
            case "Year":
                return day.year - self.due_date.year
            case _:
                return (day - self.due_date).days

    def _period(self, steps: int) -> Period:
        # Always counted from `due_date`, so that the 31st comes back after a short month.
        anchor = self._after(self.due_date, steps)
        match self.unit:
            case "Week":
                first = self._week_start(anchor)
            case "Month":
                first = anchor.replace(day=1)
            case "Year":
                first = anchor.replace(month=1, day=1)
            case _:
                first = anchor
        return Period(first, self._after(first, self.interval) - timedelta(days=1), anchor)

    def _after(self, day: date, steps: int) -> date:
        if self.unit in ("Month", "Year"):
            return day + relativedelta(months=steps * (12 if self.unit == "Year" else 1))
        return day + timedelta(days=steps * (7 if self.unit == "Week" else 1))

    def _week_start(self, day: date) -> date:
        return day - timedelta(days=(day.weekday() - self.week_starts_on) % 7)
