"""Plans a week for each of many profiles, and gathers what the checker finds."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from benchmarks.meals.checker import DayCheck, check_day, dishes_of, violations
from benchmarks.meals.profiles import profile
from stead.core.errors import InvalidError
from stead.nutrition.generator import generate
from stead.nutrition.plans import MealPlanRequest


@dataclass
class Survey:
    days: list[DayCheck] = field(default_factory=list)
    violations: dict[int, list[str]] = field(default_factory=dict)
    refusals: dict[int, str] = field(default_factory=dict)
    warnings: Counter[str] = field(default_factory=Counter)
    different_dishes: list[int] = field(default_factory=list)
    purchases: list[int] = field(default_factory=list)
    cpu_seconds: list[float] = field(default_factory=list)


def survey(seeds: Iterable[int]) -> Survey:
    found = Survey()
    for seed in seeds:
        request, start = profile(seed), time.process_time()
        try:
            plan = generate(MealPlanRequest.parse(request)).model_dump(mode="json")
        except InvalidError as error:
            found.refusals[seed] = f"{error.code}: {error}"
            continue
        finally:
            found.cpu_seconds.append(time.process_time() - start)
        found.days += map(check_day, plan["days"])
        found.warnings.update(warning["code"] for warning in plan["warnings"])
        found.different_dishes.append(len({name for day in plan["days"] for name in dishes_of(day)}))
        found.purchases.append(len(plan["shopping_list"]))
        if broken := violations(request, plan):
            found.violations[seed] = broken
    return found
