"""Times of day: which half of the day an hour is in, and the two ends of a range."""

from dataclasses import dataclass
from datetime import time, timedelta

from stead.language.when.grammar import Parts
from stead.language.when.lengths import fixed_length

DAY_PARTS = {
    "small_hours": (time(0), time(6)),
    "morning": (time(5), time(12)),
    "midday": (time(11), time(14)),
    "afternoon": (time(12), time(18)),
    "evening": (time(17), time(23, 59)),
    "night": (time(18), time(23, 59)),
}
_FIRST_MORNING_HOUR = 7
_LAST_NIGHT_HOUR = 5


@dataclass(frozen=True)
class Clock:
    time: time
    is_bare: bool = False
    """Nothing said which half of the day it is in."""
    is_next_day: bool = False
    """It is in the night that follows the day named, as in "Friday at midnight"."""


def read_clock(parts: Parts) -> Clock | None:
    if "military" in parts:
        hour, minute = divmod(parts["military"], 100)
    elif "hour" in parts:
        hour, minute = parts["hour"], parts.get("minute", 0)
    else:
        return None
    meridiem, part = parts.get("meridiem"), parts.get("part")
    if hour > 24 or (hour > 12 and meridiem == "am"):
        raise ValueError(f"No clock shows the hour {hour}.")
    if meridiem and hour <= 12:
        hour = hour % 12 + (12 if meridiem == "pm" else 0)
    is_24_hour = "padded" in parts or ("formal" in parts and part is None)
    is_bare = not meridiem and 1 <= hour <= 12 and not (is_24_hour and part in (None, "small_hours"))
    if is_bare:
        hour = _hour_in(hour, part)
    is_next_day = hour == 24 or (part in ("evening", "night") and hour <= _LAST_NIGHT_HOUR)
    if "clock_shift" in parts:
        minute += fixed_length(parts["clock_shift"]) // timedelta(minutes=1) * parts["clock_sign"]
    days, minutes = divmod(hour % 24 * 60 + minute - parts.get("minutes_to", 0), 1440)
    shown = time(minutes // 60, minutes % 60, parts.get("second", 0))
    return Clock(shown, is_bare and part is None, is_next_day and days == 0)


def _hour_in(hour: int, part: str | None) -> int:
    """An hour from 1 to 12 on the 24-hour clock. With no part of the day, 9 is morning and 3 is afternoon."""
    if part == "small_hours":
        return hour % 12
    if part == "morning":
        return hour
    if part == "afternoon":
        return hour % 12 + 12
    if part in ("evening", "night"):
        return 0 if hour == 12 else hour if hour < (_LAST_NIGHT_HOUR if part == "night" else 3) else hour + 12
    return hour if hour >= _FIRST_MORNING_HOUR else hour + 12


def in_part(clock: time, part: str) -> Clock:
    """A bare time, now that its part of the day is known."""
    hour = _hour_in(clock.hour % 12 or 12, part)
    return Clock(clock.replace(hour=hour), is_next_day=part in ("evening", "night") and hour <= _LAST_NIGHT_HOUR)


def other_half(clock: time) -> time:
    return clock.replace(hour=(clock.hour + 12) % 24)


def minutes_between(first: time, last: time) -> int:
    """From one time to the next time that the clock shows the other: at least a minute, and at most a day."""
    return ((last.hour - first.hour) * 60 + last.minute - first.minute - 1) % 1440 + 1


def settle_range(first: Clock, last: Clock) -> tuple[Clock, Clock]:
    """Put a bare end in the half of the day that makes the range shortest: "11 to 1pm" starts in the morning."""
    if last.is_bare:
        end = min(last.time, other_half(last.time), key=lambda end: minutes_between(first.time, end))
        return first, Clock(end, first.is_bare)
    if first.is_bare:
        start = min(first.time, other_half(first.time), key=lambda start: minutes_between(start, last.time))
        return Clock(start), last
    return first, last
