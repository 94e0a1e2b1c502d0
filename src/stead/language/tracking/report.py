"""What some words would record, before it is known whether their speaker means them as a report."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from stead.language.grammar import Grammar

TRACKED = ("LogSets", "LogActivity", "LogWater", "LogWeight", "LogMeal")


@dataclass(frozen=True)
class Report:
    type: str
    args: Mapping[str, Any] = field(default_factory=dict)
    lead: str = ""
    """The words before the thing itself, which tell whose deed it is."""
    missing: str | None = None
    """The wording key of the question that must be answered first."""
    options: tuple[tuple[str, Mapping[str, Any]], ...] = ()
    """Likely answers to that question: each a label, and the fields that it fills."""
    is_doubtful: bool = False


def leftovers(outline: str, rule: str, grammar: Grammar) -> str:
    """The words that are neither a mark nor one of the rule's."""
    return grammar.without(f"any_{rule}", outline).strip(" ,.:;()")
