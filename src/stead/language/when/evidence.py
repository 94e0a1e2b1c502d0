"""Decides whether something that has the shape of a time is one."""

import re
from functools import cache
from typing import get_args

from stead.language.lexicon import Lang, load
from stead.language.when.dates import Prefer
from stead.language.when.grammar import Parts

DATE_KEYS = frozenset(
    {"digits", "day", "days", "weekday", "left", "month", "months", "week", "weekend", "years", "shift"}
    | {"quarter", "quarters"}
)
CLOCK_KEYS = frozenset({"hour", "military"})

_CONTEXT_CHARACTERS = 60
_KEYS_WITH_CONTEXT = ("ahead", "unmarked", "weak_date", "week", "leading_part", "point", "passing")


@cache
def _context(name: str) -> re.Pattern[str]:
    patterns = filter(None, (load(lang, "when")["context"].get(name) for lang in get_args(Lang)))
    return re.compile("|".join(patterns), re.IGNORECASE | re.VERBOSE)


def is_in_past_tense(text: str) -> bool:
    return bool(_context("past_tense").search(text))


def is_ruled_out(parts: Parts, text: str, start: int) -> bool:
    """Whether the words before it make it something else: "ran 5k in 25 minutes", "3x8 at 20", "Min-jun"."""
    before = text[max(0, start - _CONTEXT_CHARACTERS) : start]
    is_named_day = "month" in parts or "weekday" in parts
    if is_named_day and _context("in_a_name").search(f"{before}§{text[start : start + _CONTEXT_CHARACTERS]}"):
        return True
    return any(key in parts and _context(f"not_{key}").search(before) for key in _KEYS_WITH_CONTEXT)


def is_sound(parts: Parts, prefer: Prefer) -> bool:
    """Whether the pieces bear each other out. A number, or a word such as "sat", is no time on its own."""
    until = parts.get("until", {})
    keys = parts.keys() | until.keys()
    has_clock, has_date = bool(keys & CLOCK_KEYS), bool(keys & DATE_KEYS)
    needs = {
        "length": has_clock or "starting" in keys,
        "needs_clock": has_clock,
        "same_time": has_date and not has_clock,
        "needs_month": "month" in keys,
        "planned": prefer == "future",
        "weak_part": has_clock or has_date,
        "weak_date": has_clock or until or (keys & {"part", "week", "day", "months"}) - {parts.get("weak_date")},
        "military": not (parts.keys() >= CLOCK_KEYS or until.keys() >= CLOCK_KEYS),
    }
    is_whole = all(is_met for key, is_met in needs.items() if key in keys) and (not until or _is_range(parts, until))
    return is_whole and ("bare" not in parts or _is_hour(parts, until, prefer))


def _is_range(first: Parts, last: Parts) -> bool:
    """Both ends have a time of day, or both have a date."""
    if "from_now" in first:
        return bool(last.keys() & (CLOCK_KEYS | DATE_KEYS))
    if first.keys() & CLOCK_KEYS and last.keys() & CLOCK_KEYS:
        return True
    return bool(first.keys() & DATE_KEYS and last.keys() & DATE_KEYS) and "bare" not in first


def _is_hour(parts: Parts, until: Parts, prefer: Prefer) -> bool:
    """A number alone is an hour in "9 to 5pm" and "tomorrow 9", but not in "chapter 9 tomorrow"."""
    keys = parts.keys() | until.keys()
    if until:
        return "bare" not in until or bool(keys & {"part", "zone", "opened", *DATE_KEYS})
    if keys & {"part", "zone", "opened"}:
        return prefer == "future" or "leading" not in parts
    return prefer == "future" and "leading" not in parts and bool(keys & DATE_KEYS)
