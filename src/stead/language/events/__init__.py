"""Reads clauses about the calendar. The patterns are in each language's `events.toml`."""

from stead.language.events.answering import answer_event
from stead.language.events.following import follow_event, is_second_thought
from stead.language.events.guessing import guess_event
from stead.language.events.reading import lacks_title, names_an_event, read_event
from stead.language.events.targets import day_of

__all__ = [
    "answer_event",
    "day_of",
    "follow_event",
    "guess_event",
    "is_second_thought",
    "lacks_title",
    "names_an_event",
    "read_event",
]
