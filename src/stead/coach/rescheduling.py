"""Days and times to suggest when a plan gains or loses workouts or meals and the user has named none."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise

from stead.coach.schedules import (
    MIN_MEAL_GAP_MINUTES,
    MINUTES_PER_DAY,
    MealSchedule,
    WorkoutSchedule,
    minutes_of,
    time_of,
)
from stead.core.fields import WEEKDAYS
from stead.nutrition.plans import slots_for

_STEP_MINUTES = 15
_USUAL_EATING_MINUTES = 10 * 60
_LATEST_MEAL_MINUTE = 22 * 60


def workout_days(current: Sequence[str], frequency: int) -> list[str]:
    """Keeps as many of the current days as it can, and spreads the rest days as evenly as that allows."""
    kept = {number for number, day in enumerate(WEEKDAYS) if day in current}

    def cost(days: tuple[int, ...]) -> tuple[int, int]:
        gaps = (later - earlier for earlier, later in pairwise((*days, days[0] + len(WEEKDAYS))))
        return -len(kept.intersection(days)), sum(gap * gap for gap in gaps)

    return [WEEKDAYS[number] for number in min(combinations(range(len(WEEKDAYS)), frequency), key=cost)]


def workout_times(current: WorkoutSchedule, days: Sequence[object]) -> list[str]:
    """A day keeps its time, and a new day takes the commonest one."""
    known: dict[str, str] = dict(zip(current.days, current.times, strict=True))
    [(usual, _)] = Counter(current.times).most_common(1)
    return [known.get(str(day).capitalize(), usual) for day in days]


def meal_times(current: MealSchedule, frequency: int) -> dict[str, str]:
    """Main meals keep their names and times if the new ones fit round them. Otherwise all are spread over the day."""
    slots = slots_for(frequency)
    names = {"_".join(name.casefold().split()): name for name in current.meal_times}
    known = {slot: minutes_of(current.meal_times[name]) for slot, name in names.items()}
    first, last = min(known.values()), max(known.values())
    anchors = {slots[0]: first, "dinner": last, "afternoon_snack": known.get("snack")} | known
    minutes = _between_anchors([anchors.get(slot) for slot in slots])
    if minutes[-1] >= MINUTES_PER_DAY or any(b - a < MIN_MEAL_GAP_MINUTES for a, b in pairwise(minutes)):
        minutes = _spread(first, last, frequency)
    return {
        names.get(slot, slot.replace("_", " ")): time_of(minute) for slot, minute in zip(slots, minutes, strict=True)
    }


def _between_anchors(anchors: Sequence[int | None]) -> list[int]:
    """Fills each gap evenly between the fixed times on either side. The first is always fixed."""
    minutes: list[int] = []
    for position, anchor in enumerate(anchors):
        ahead = [(steps, at) for steps, at in enumerate(anchors[position:], start=1) if at is not None]
        if anchor is not None:
            minutes.append(anchor)
        elif ahead:
            steps, at = ahead[0]
            minutes.append(minutes[-1] + _whole_steps((at - minutes[-1]) // steps))
        else:
            minutes.append(minutes[-1] + MIN_MEAL_GAP_MINUTES)
    return minutes


def _spread(first: int, last: int, count: int) -> list[int]:
    gap = max(MIN_MEAL_GAP_MINUTES, _whole_steps(max(last - first, _USUAL_EATING_MINUTES) // (count - 1)))
    start = min(first, max(last, _LATEST_MEAL_MINUTE) - gap * (count - 1))
    return [start + gap * position for position in range(count)]


def _whole_steps(minutes: int) -> int:
    return minutes // _STEP_MINUTES * _STEP_MINUTES
