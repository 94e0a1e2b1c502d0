"""`python -m benchmarks.meals [--profiles 1000]`: how well meal plans keep their rules. Exits 1 if one is broken."""

import argparse
import sys
from collections.abc import Callable
from statistics import fmean, median, quantiles

from benchmarks.meals.checker import DayCheck
from benchmarks.meals.profiles import profile
from benchmarks.meals.survey import Survey, survey


def report(found: Survey) -> bool:
    """Print the figures, and say whether they pass."""

    def share(is_met: Callable[[DayCheck], bool]) -> float:
        return fmean(map(is_met, found.days))

    asked, errors, seconds = len(found.cpu_seconds), [day.calorie_error for day in found.days], found.cpu_seconds
    planned = 1 - len(found.refusals) / asked
    protein, split = share(lambda day: day.has_protein), share(lambda day: day.has_fat and day.has_carbs)
    fibre, sodium = [day.fibre_g_per_1000_kcal for day in found.days], [day.sodium_mg for day in found.days]
    dishes, slow = found.different_dishes, quantiles(seconds, n=20)[-1]
    lines = {
        "Profiles with a plan": f"{asked - len(found.refusals)} of {asked}, {len(found.days)} days",
        "Calorie error": f"mean {fmean(errors):.2%}, largest {max(errors):.2%}",
        "Days with protein in range": f"{protein:.2%}",
        "Days with fat and carbs": f"{split:.2%}",
        "Plans that break a rule": f"{len(found.violations)}",
        "Fibre per 1,000 kcal": f"median {median(fibre):.1f} g; 14 g on {fmean(g >= 14 for g in fibre):.1%} of days",
        "Sodium": f"median {median(sodium):.0f} mg; under 2,300 on {fmean(mg < 2300 for mg in sodium):.1%} of days",
        "Different dishes in a week": f"median {median(dishes):g}, fewest {min(dishes)}",
        "Lines on the shopping list": f"median {median(found.purchases):g}, most {max(found.purchases)}",
        "Warnings": ", ".join(f"{code} {count}" for code, count in found.warnings.most_common()),
        "CPU seconds a week": f"median {median(seconds):.2f}, 95th percentile {slow:.2f}, most {max(seconds):.2f}",
    }
    print(*(f"{label:<28}{figures}" for label, figures in lines.items()), sep="\n")
    for seed, finding in (found.refusals | found.violations).items():
        print(f"\nSeed {seed}: {finding}\n  {profile(seed)}")
    is_accurate = fmean(errors) <= 0.015 and max(errors) <= 0.03 and protein == 1 and split >= 0.95
    return is_accurate and planned >= 0.99 and not found.violations


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profiles", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    sys.exit(not report(survey(range(options.first_seed, options.first_seed + options.profiles))))
