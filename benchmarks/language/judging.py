"""What counts as right."""

import math
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any

from benchmarks.language.cases import NOW, Case, Label
from stead.language.readings import FoundTime, Reading, Understanding

_DEFAULTS = {"date": NOW.date().isoformat(), "frequencyQuantity": 1, "interval": 1, "isBadHabit": False}
_INTENT_TYPES = {"set": {"CreateEvent", "CreateHabit"}, "remove": {"DeleteEvent"}}
_SUGGESTIONS = {"SuggestBreakdown"}


def judge(case: Case, understanding: Understanding) -> tuple[bool, dict[str, bool]]:
    """Whether the case is right, and whether it counts towards each measure that it belongs to."""
    readings = understanding.readings
    if case.section == "messages":
        is_exact, is_wrong = _judge_message(case.expected, readings)
        return is_exact, {f"messages exact ({case.lang})": is_exact, "messages with a wrong write": is_wrong}
    if case.section == "times":
        is_right = _judge_times(case.expected, understanding.times)
        return is_right, {f"times right ({case.lang})": is_right}
    writes = any(reading.kind == "action" for reading in readings)
    if case.expected == "other":
        return not writes, {"off-topic writes": writes}
    if case.expected == "query":
        is_right = not writes and any(reading.kind == "query" for reading in readings)
    else:
        is_right = any(
            each.kind in ("action", "ask") and each.type in _INTENT_TYPES[case.expected] for each in readings
        )
    return is_right, {f"calendar intents right ({case.lang})": is_right}


def _judge_message(labels: Sequence[Label], readings: Sequence[Reading]) -> tuple[bool, bool]:
    writes = [each for each in readings if each.kind == "action" or each.type in _SUGGESTIONS]
    wanted = [label for label in labels if label.kind == "action"]
    is_exact = _pair_off(wanted, writes) and all(
        any(each.kind == label.kind and _fits(label, each) for each in readings)
        for label in labels
        if label.kind != "action"
    )
    unasked = [each for each in writes if not any(_fits(label, each) for label in wanted)]
    return is_exact, any(each.type not in _SUGGESTIONS for each in unasked)


def _pair_off(labels: Sequence[Label], writes: list[Reading]) -> bool:
    if not labels or len(labels) != len(writes):
        return len(labels) == len(writes)
    return any(
        _fits(labels[0], write) and _pair_off(labels[1:], writes[:at] + writes[at + 1 :])
        for at, write in enumerate(writes)
    )


def _fits(label: Label, reading: Reading) -> bool:
    args = _DEFAULTS | {name: value for name, value in reading.args.items() if value is not None}
    return (
        label.type in (None, reading.type)
        and _same(label.equal, args)
        and all(
            any(part in str(args.get(name, "")).lower() for part in parts) for name, parts in label.containing.items()
        )
    )


def _same(expected: Any, actual: Any) -> bool:
    if expected == "none" or actual is None:
        return expected == "none" and actual is None
    if isinstance(expected, Mapping):
        return isinstance(actual, Mapping) and all(_same(value, actual.get(name)) for name, value in expected.items())
    if isinstance(expected, list):
        if not isinstance(actual, list | tuple) or len(expected) != len(actual):
            return False
        if all(isinstance(each, str) for each in expected):
            return {each.lower() for each in expected} == {str(each).lower() for each in actual}
        return all(map(_same, expected, actual))
    if isinstance(expected, int | float) and not isinstance(expected, bool):
        given = len(actual) if isinstance(actual, list | tuple) else actual
        return isinstance(given, int | float) and math.isclose(expected, given, rel_tol=0.005)
    return _comparable(expected) == _comparable(actual)


def _comparable(value: Any) -> Any:
    """A date and time with no offset is in the user's zone."""
    if not isinstance(value, str):
        return value
    try:
        moment = datetime.fromisoformat(value)
    except ValueError:
        return value.lower()
    return moment if moment.tzinfo else moment.replace(tzinfo=NOW.tzinfo)


def _judge_times(accepted: Sequence[str], times: Sequence[FoundTime]) -> bool:
    if not accepted or len(times) != 1:
        return not accepted and not times
    return any(all(map(_is_at, each.split(" .. "), (times[0].start, times[0].end))) for each in accepted)


def _is_at(label: str, found: datetime | date | None) -> bool:
    """A label is a date, a time of day or both, and leaves out the year when it is this one."""
    shown = found.isoformat().replace("T", " ") if found else ""
    return all(
        shown[11:16] == piece if ":" in piece else shown[:10] == (piece if len(piece) > 5 else f"{NOW.year}-{piece}")
        for piece in label.split()
    )
