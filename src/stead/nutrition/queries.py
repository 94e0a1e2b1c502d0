"""Owner-scoped reads of the meal and water logs."""

from collections import defaultdict
from datetime import date
from uuid import UUID

import sqlalchemy as sa

from stead.core.fields import Timestamp
from stead.core.schema import View
from stead.core.scope import Scope
from stead.nutrition.diary.entries import LoggedFood, MealLog, meal_log_of
from stead.nutrition.logs import logs_between
from stead.nutrition.slots import scheduled_slots
from stead.nutrition.tables import meal_logs, water_logs
from stead.profile.queries import meal_times

_RECENT_LOGS, _MOST_RECENT_FOODS = 120, 30


class WaterLog(View):
    id: UUID
    date: date
    ml: float
    logged_at: Timestamp


def meals_between(scope: Scope, first: date, last: date) -> list[MealLog]:
    return [meal_log_of(row) for row in logs_between(scope, meal_logs, first, last)]


def water_between(scope: Scope, first: date, last: date) -> list[WaterLog]:
    return [WaterLog(**row) for row in logs_between(scope, water_logs, first, last)]


def water_ml_by_day(scope: Scope, first: date, last: date) -> dict[date, float]:
    query = sa.select(water_logs.c.date, sa.func.sum(water_logs.c.ml)).group_by(water_logs.c.date)
    rows = scope.connection.execute(query.where(scope.owns(water_logs), water_logs.c.date.between(first, last)))
    return {day: round(ml, 1) for day, ml in rows}


def logged_meal_names(scope: Scope, first: date, last: date) -> dict[date, set[str]]:
    """By date, the `meal_name` of each scheduled meal for which something is logged."""
    query = sa.select(meal_logs.c.date, meal_logs.c.slot).where(scope.owns(meal_logs))
    rows = scope.connection.execute(query.where(meal_logs.c.date.between(first, last))).all()
    scheduled = scheduled_slots(meal_times(scope)) if rows else {}
    names = defaultdict(set)
    for day, slot in rows:
        if slot in scheduled:
            names[day].add(scheduled[slot].meal_name)
    return dict(names)


def recent_foods(scope: Scope) -> list[LoggedFood]:
    """What the user has lately logged outside the plan, latest first, each in its latest amount."""
    query = sa.select(meal_logs.c.foods).where(scope.owns(meal_logs), meal_logs.c.is_planned.is_(False))
    latest = query.order_by(meal_logs.c.date.desc(), meal_logs.c.position.desc()).limit(_RECENT_LOGS)
    foods: dict[str, LoggedFood] = {}
    for logged in scope.connection.scalars(latest):
        for food in logged:
            if food["source"] != "unknown":
                foods.setdefault(food["name"].casefold(), LoggedFood(**food))
    return list(foods.values())[:_MOST_RECENT_FOODS]
