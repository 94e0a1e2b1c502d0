"""Dates, times of day, lengths, zones and recurrences in text. The rules are in each language's `when*.toml`."""

from stead.language.when.clocks import DAY_PARTS
from stead.language.when.dates import Prefer
from stead.language.when.effort import TooMuchToReadError, limited_to
from stead.language.when.lengths import Duration, find_durations
from stead.language.when.phrases import TimePhrase, find_place, find_times, found_times
from stead.language.when.repeats import Recurrence, find_recurrence

__all__ = [
    "DAY_PARTS",
    "Duration",
    "Prefer",
    "Recurrence",
    "TimePhrase",
    "TooMuchToReadError",
    "find_durations",
    "find_place",
    "find_recurrence",
    "find_times",
    "found_times",
    "limited_to",
]
