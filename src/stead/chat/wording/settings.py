"""The line for a change of settings."""

from collections.abc import Mapping
from typing import Any

from stead.chat.wording.words import Worder, Words


def _updated(words: Words, _title: str, detail: Mapping[str, Any]) -> str:
    changes = (_change(words, name, value) for name, value in detail["changes"].items())
    return words("results.UpdateSettings", changes=words.joined(changes))


def _change(words: Words, name: str, value: str | None) -> str:
    if value is None:
        return words("settings.no_timezone")
    shown = words.weekday(value) if name == "week_starts_on" else value
    return words.entry(f"settings.{name}_{value}") or words(f"settings.{name}", value=shown)


WORDERS: Mapping[str, Worder] = {"UpdateSettings": _updated}
