"""A plan as values in memory. Every ascent is in the request's unit, and every duration in minutes."""

from dataclasses import dataclass
from datetime import date
from typing import Literal
from uuid import UUID

from stead.core.schema import Notice
from stead.vertical.request import PlanRequest

Category = Literal["progression", "recovery", "taper", "goal"]
DayKind = Literal["rest", "easy", "hard", "long", "goal"]


class PlanWarning(Notice):
    earliest_end_date: date | None = None
    """With `GOAL_NOT_REACHED`: the first goal day for which the goal fits."""
    largest_goal: int | None = None
    """With `GOAL_NOT_REACHED`: the largest goal that fits the date."""


@dataclass(frozen=True)
class PlanDay:
    date: date
    kind: DayKind
    ascent: float = 0
    minutes: int = 0


@dataclass(frozen=True)
class PlanWeek:
    number: int
    category: Category
    days: tuple[PlanDay, ...]

    @property
    def start_date(self) -> date:
        return self.days[0].date

    @property
    def end_date(self) -> date:
        return self.days[-1].date

    @property
    def ascent(self) -> float:
        return sum(day.ascent for day in self.days)

    @property
    def minutes(self) -> int:
        return sum(day.minutes for day in self.days)


@dataclass(frozen=True)
class Plan:
    request: PlanRequest
    weeks: tuple[PlanWeek, ...] = ()
    warnings: tuple[PlanWarning, ...] = ()
    id: UUID | None = None
    """None until it is saved."""

    @property
    def end_date(self) -> date:
        return self.weeks[-1].end_date

    @property
    def days(self) -> list[PlanDay]:
        return [day for week in self.weeks for day in week.days]
