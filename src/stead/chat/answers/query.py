from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from pydantic import ConfigDict, Field

from stead.chat.memory import Focus
from stead.chat.wording.words import Words
from stead.core.fields import Day
from stead.core.schema import Request

_MOST_LINES = 20
_LONGEST_RANGE = timedelta(days=399)


class Query(Request):
    """What narrows a question. Each kind of question uses a few of these."""

    model_config = ConfigDict(extra="ignore")

    first: Day | None = Field(default=None, alias="from")
    last: Day | None = Field(default=None, alias="to")
    day: Day | None = Field(default=None, alias="date")
    start_time: str | None = None
    end_time: str | None = None
    aspect: str | None = None
    habit_id: UUID | None = None
    title: str | None = None
    slot: str | None = None
    topic: str | None = None
    words: str | list[str] | None = None
    timezone: str | None = None

    def dates(self, default: date) -> tuple[date, date]:
        first = self.first or self.day or self.last or default
        return first, min(max(self.last or first, first), first + _LONGEST_RANGE)


@dataclass(frozen=True)
class Answer:
    lines: Sequence[str]
    focus: Focus | None = None
    quick_replies: Sequence[str] = ()


def listed(words: Words, heading: str, items: Sequence[str]) -> list[str]:
    rest = [words("common.more", n=len(items) - _MOST_LINES)] if len(items) > _MOST_LINES else []
    return [heading, *(f"- {item}" for item in items[:_MOST_LINES]), *rest]


def span(words: Words, first: date, last: date) -> str:
    return words.day(first) if first == last else words("dates.span", first=words.day(first), last=words.day(last))
