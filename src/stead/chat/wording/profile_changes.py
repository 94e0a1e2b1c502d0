"""What a change to the profile would do, as the lines of a reply."""

from collections.abc import Mapping, Sequence

from stead.chat.wording.words import Words


def change_lines(words: Words, changes: Sequence[Mapping[str, str]]) -> list[str]:
    """The card beside the reply lists every exercise and some meals. Here each plan gets one line."""
    lines = [
        words(
            "results.change",
            label=words.entry(f"change_labels.{change['field']}") or change["label"],
            before=_value(words, change["before"]),
            after=_value(words, change["after"]),
        )
        for change in changes
        if not _plan_of(change)
    ]
    return lines + [words(f"changes.{plan}") for plan in dict.fromkeys(filter(None, map(_plan_of, changes)))]


def _plan_of(change: Mapping[str, str]) -> str | None:
    if change["field"].startswith("workout_day_"):
        return "workouts"
    return "meals" if change["field"] == "meals" else None


def _value(words: Words, text: str) -> str:
    """Stored values and units are put in the reply's language, and the user's own words stay."""
    parts = (words.entry(f"terms.{part.replace(' ', '_')}") or part for part in text.split(", "))
    text = words("common.comma").join(parts)
    for english, own in words.entry("changes.units").items():
        text = text.replace(english, own)
    return text
