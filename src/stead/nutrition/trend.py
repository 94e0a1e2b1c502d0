"""What lies under the scatter of daily weigh-ins."""

from collections.abc import Mapping
from datetime import date
from statistics import linear_regression

_PULL_PER_DAY = 0.1


def smoothed(kg_by_day: Mapping[date, float]) -> dict[date, float]:
    """A weighted mean of each weigh-in and those before it, in which a weigh-in counts 10% less with every day."""
    trend: dict[date, float] = {}
    total = weight = 0.0
    previous = None
    for day in sorted(kg_by_day):
        kept = (1 - _PULL_PER_DAY) ** (day - (previous or day)).days
        total, weight, previous = total * kept + kg_by_day[day], weight * kept + 1, day
        trend[day] = total / weight
    return trend


def slope_kg_per_day(kg_by_day: Mapping[date, float]) -> float:
    """By least squares. It takes at least two days."""
    return linear_regression([day.toordinal() for day in kg_by_day], list(kg_by_day.values())).slope
