"""Sets, records, swaps and pauses in words."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from stead.chat.wording.habits import Detail
from stead.chat.wording.words import Worder, Words
from stead.strength.library import exercises_by_id


def exercise_name(words: Words, exercise_id: str, stored: str = "") -> str:
    exercise = exercises_by_id().get(exercise_id)
    if exercise is None:
        return stored
    return exercise.name_zh if words.lang == "zh" else exercise.name


def workout_name(words: Words, name: str) -> str:
    kind = re.sub(" [A-C]$", "", name)
    return name.replace(kind, words.entry(f"workouts.{kind}") or kind)


def sets_text(words: Words, sets: Sequence[Detail]) -> str:
    """`3 × 8 at 60 kg; 8, 7 reps at 65 kg`: from sets in camelCase."""
    parts = []
    for (weight, unit, kind), group in groupby(sets, key=lambda each: (each["weight"], each["unit"], each["kind"])):
        text = at_weight(words, _amounts(words, list(group)), weight, unit)
        parts.append(text if kind == "normal" else words(f"lifting.{kind}", sets=text))
    return words("lifting.between_sets").join(parts)


def at_weight(words: Words, sets: str, weight: float | None, unit: str | None) -> str:
    return words("lifting.at", sets=sets, weight=words("lifting.weight", value=weight, unit=unit)) if weight else sets


def record_text(words: Words, record: Detail) -> str:
    return words(f"lifting.record_{record['kind']}", value=record["value"], unit=record["unit"])


def _amounts(words: Words, sets: Sequence[Detail]) -> str:
    is_reps = all(each["durationSeconds"] is None and each["distanceM"] is None for each in sets)
    amounts = [str(each["reps"]) if is_reps else _amount(words, each) for each in sets]
    if len(sets) > 1 and len(set(amounts)) == 1:
        return f"{len(sets)} × {amounts[0]}"
    listed = words("lifting.list").join(amounts)
    return words("lifting.reps", n=listed) if is_reps else listed


def _amount(words: Words, done: Detail) -> str:
    figures = {"reps": done["reps"], "metres": done["distanceM"], "seconds": done["durationSeconds"]}
    return " / ".join(words(f"lifting.{name}", n=value) for name, value in figures.items() if value)


def _stored(words: Words, path: str, title: str, detail: Detail) -> str:
    name = exercise_name(words, detail["exerciseId"], title)
    return words(path, title=name, day=words.day(detail["date"]), sets=sets_text(words, detail["sets"]))


def _logged(words: Words, title: str, detail: Detail) -> str:
    text = _stored(words, "results.LogSets", title, detail)
    if detail["lastTime"]:
        text = words("lifting.with_last_time", text=text, sets=sets_text(words, detail["lastTime"]["sets"]))
    records = [record_text(words, record) for record in detail["records"]]
    return (
        words("lifting.with_records", text=text, records=words("lifting.between_sets").join(records))
        if records
        else text
    )


def _deleted(words: Words, _title: str, detail: Detail) -> str:
    names = words.joined(exercise_name(words, *each) for each in detail["exercises"].items())
    return words("results.DeleteSets", n=detail["count"], title=names, day=words.day(detail["date"]))


def _renamed(words: Words, title: str, detail: Detail) -> str:
    new = exercise_name(words, detail["exerciseId"], detail["newExercise"])
    return words("results.RenameExercise", n=detail["count"], title=title, new=new)


def _swapped(words: Words, _title: str, detail: Detail) -> str:
    names = {
        "title": exercise_name(words, detail["exerciseId"]),
        "replacement": exercise_name(words, detail["replacementId"]),
    }
    if detail["date"]:
        text = words("lifting.swapped_for_a_day", day=words.day(detail["date"]), **names)
    else:
        text = words("results.SwapExercise", **names)
    others = [exercise_name(words, each) for each in detail["otherIds"]]
    return words("lifting.with_others", text=text, others=words.joined(others)) if others else text


def _weights(words: Words, _title: str, detail: Detail) -> str:
    def listed(name: str) -> str:
        weights = detail[name]
        if name == "plates":
            return words.joined(words("lifting.pairs", n=each["pairs"], weight=each["weight"]) for each in weights)
        return words.joined(f"{each:g}" for each in weights) if isinstance(weights, list) else f"{weights:g}"

    parts = [words(f"lifting.kit_{name}", weights=listed(name)) for name in detail["changed"]]
    text = words("results.SetPlates", unit=detail["unit"])
    return words("lifting.with_kit", text=text, parts=words("lifting.between_sets").join(parts)) if parts else text


def _paused(words: Words, _title: str, detail: Detail) -> str:
    first = words.day(detail["from"])
    if detail["until"] is None:
        return words("lifting.paused_for_now", first=first)
    last, eased = words.day(detail["until"]), words.day(detail["easedUntil"])
    path = "lifting.paused_for_a_day" if first == last else "results.PauseCoaching"
    return words(path, first=first, last=last, eased=eased)


def _resumed(words: Words, _title: str, detail: Detail) -> str:
    text, eased = words("results.ResumeCoaching"), detail["easedUntil"]
    return words("lifting.with_easing", text=text, eased=words.day(eased)) if eased else text


WORDERS: Mapping[str, Worder] = {
    "LogSets": _logged,
    "UpdateSet": lambda words, title, detail: _stored(words, "results.UpdateSet", title, detail),
    "DeleteSets": _deleted,
    "RenameExercise": _renamed,
    "SwapExercise": _swapped,
    "SetPlates": _weights,
    "PauseCoaching": _paused,
    "ResumeCoaching": _resumed,
}
