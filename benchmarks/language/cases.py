"""Reads the labelled batches in `sentences/`."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from stead.language.lexicon import HAN, Lang

SENTENCES = Path(__file__).with_name("sentences")
ZONE = "America/Los_Angeles"
NOW = datetime(2026, 3, 16, 9, 12, 33, tzinfo=ZoneInfo(ZONE))
"""A Monday."""

INTENTS = ("set", "query", "remove", "other")
_HABITS: dict[Lang, list[str]] = {
    "en": ["Running", "Meditation", "Reading", "Stretching", "Journaling", "Spanish practice", "Floss", "Vitamins"],
    "zh": ["跑步", "冥想", "阅读", "背单词"],
}
_SMOKING = {"title": "Smoking", "isBadHabit": True}
_FIELD_START = re.compile(r" (?=[A-Za-z]+[=~](?![^[]*]))")
_FIELD = re.compile(r"([A-Za-z]+)([=~])(.*)")


@dataclass(frozen=True)
class Label:
    """One reading that a message must give."""

    kind: str
    type: str | None = None
    equal: Mapping[str, Any] = field(default_factory=dict)
    containing: Mapping[str, list[str]] = field(default_factory=dict)
    """Text fields, each of which must hold one of these."""


@dataclass(frozen=True)
class Case:
    batch: str
    section: str
    """`messages`, `times` or `intents`."""
    message: str
    expected: Any
    """Labels, accepted times or an intent."""
    habits: tuple[Mapping[str, Any], ...]
    """The user's habits, as fields of `CreateHabit`."""

    @property
    def lang(self) -> Lang:
        return "zh" if HAN.search(self.message) else "en"


def load_batch(path: Path) -> Iterator[Case]:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    if unknown := data.keys() - {"habits", "messages", "times", "intents"}:
        raise ValueError(f"{path.name} has an unknown section: {', '.join(sorted(unknown))}.")
    if unknown := data.get("intents", {}).keys() - set(INTENTS):
        raise ValueError(f"{path.name} has an unknown intent: {', '.join(sorted(unknown))}.")

    def case(section: str, message: str, expected: Any) -> Case:
        usual = _HABITS["zh"] if HAN.search(message) else [*_HABITS["en"], _SMOKING]
        habits = tuple({"title": each} if isinstance(each, str) else each for each in data.get("habits", usual))
        return Case(path.stem, section, message, expected, habits)

    for message, labels in data.get("messages", {}).items():
        yield case("messages", message, [parse_label(label) for label in _listed(labels)])
    for message, accepted in data.get("times", {}).items():
        yield case("times", message, _listed(accepted))
    for intent, messages in data.get("intents", {}).items():
        yield from (case("intents", message, intent) for message in messages)


def parse_label(line: str) -> Label:
    """`LogHabit title~run value=5`, `ask`, or `query Workout`."""
    head, *fields = _FIELD_START.split(line)
    first, _, second = head.partition(" ")
    kind, name = (first, second or None) if first in ("ask", "query", "none") else ("action", head)
    parts = [match.groups() for match in map(_FIELD.fullmatch, fields) if match]
    equal = {key: _value(text) for key, sign, text in parts if sign == "="}
    return Label(kind, name, equal, {key: text.lower().split("|") for key, sign, text in parts if sign == "~"})


def _value(text: str) -> Any:
    """A TOML number, boolean or array; a list of bare words; or else text."""
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return [word.strip() for word in text[1:-1].split(",")] if text.startswith("[") else text
    return value if isinstance(value, int | float | list) else text


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value
