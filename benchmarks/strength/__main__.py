"""python -m benchmarks.strength [--profiles 1000] [--seed 1]"""

import argparse
import sys
import time
from collections import Counter
from statistics import median

from benchmarks.strength.checker import RULES, breaches
from benchmarks.strength.profiles import profiles
from stead.core.errors import InvalidError
from stead.strength.generator import generate
from stead.strength.plans import StrengthRequest


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks strength plans for seeded profiles.")
    parser.add_argument("--profiles", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    broken: Counter[str] = Counter()
    warned: Counter[str] = Counter()
    milliseconds, used = [], set()
    for profile in profiles(arguments.profiles, arguments.seed):
        start = time.process_time()
        try:
            plan = generate(StrengthRequest.parse(profile.request)).model_dump(mode="json")
        except InvalidError as error:
            print(f"refused: {error} {profile.request}")
            continue
        milliseconds.append(1000 * (time.process_time() - start))
        warned.update({warning["code"] for warning in plan["warnings"]})
        used |= {item["exercise_id"] for day in plan["days"] for item in day["exercises"]}
        for rule, what in breaches(profile.request, profile.areas, plan):
            broken[rule] += 1
            print(f"{rule}: {what} {profile.request}")
    print(f"{len(milliseconds)} of {arguments.profiles} profiles got a plan, using {len(used)} different exercises.")
    print("Breaches:", ", ".join(f"{rule} {broken[rule]}" for rule in RULES))
    print("Plans with a warning:", ", ".join(f"{code} {count}" for code, count in sorted(warned.items())))
    print(f"CPU time for a plan: median {median(milliseconds):.0f} ms, longest {max(milliseconds):.0f} ms")
    return bool(broken)


sys.exit(main())
