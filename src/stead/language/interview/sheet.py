"""A message being read. Each rule strikes out what it uses, so that no word answers two questions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from stead.language.interview.answers import Asked
from stead.language.interview.patterns import compiled, named, table

STRUCK = "~"

_SENTENCE_END = re.compile(r"[!?;\n]|\.(?!\d)")
_CLAUSE_END = re.compile(r"[!?;\n,()]|\.(?!\d)| - ")
_REACH_CHARS = 160


class Sheet:
    def __init__(self, text: str, asked: Asked) -> None:
        self.text, self.asked = text, asked
        self.rest = text
        """The text with what has been read struck out. Positions in the two agree."""
        self.facts: dict[str, Any] = {}
        self.removed: dict[str, list[str]] = {}
        self.nudges: dict[str, int] = {}
        self._said: dict[str, bool] = {}

    def is_open(self, *topics: str) -> bool:
        """Whether the open question asks one of these topics, or belongs to one of these groups of topics."""
        return not _members(topics).isdisjoint(self.asked.topics)

    def is_about(self, *topics: str) -> bool:
        """Whether one of these topics is open, or the message has turned to it unasked."""
        return not _members(topics).isdisjoint((*self.asked.topics, *self.company))

    def also_open(self, *topics: str) -> None:
        """Go on reading as though these had been asked too."""
        self.asked = replace(self.asked, topics=(*self.asked.topics, *topics))

    @property
    def company(self) -> list[str]:
        """The questions that the facts read so far belong to."""
        return [topic for topic, fields in table("company").items() if not self.facts.keys().isdisjoint(fields)]

    @property
    def has_content(self) -> bool:
        return bool(self.facts or self.removed or self.nudges)

    @property
    def unread_words(self) -> list[str]:
        return re.findall(r"[\w']+", named("filler").sub(" ", self.rest))

    def says(self, name: str) -> bool:
        if name not in self._said:
            self._said[name] = named(name).search(self.text) is not None
        return self._said[name]

    def find(self, source: str) -> Iterator[re.Match[str]]:
        """Matches in what is still unread, allowing for what the caller strikes out on the way."""
        position = 0
        while position <= len(self.rest) and (match := compiled(source).search(self.rest, position)):
            yield match
            position = max(match.end(), match.start() + 1)

    def take(self, source: str) -> Iterator[re.Match[str]]:
        for match in self.find(source):
            self.strike(*match.span())
            yield match

    def strike(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + STRUCK * (end - start) + self.rest[end:]

    def add(self, field: str, *items: str) -> None:
        self.facts[field] = list(dict.fromkeys([*self.facts.get(field, []), *items]))

    def remove(self, field: str, *items: str) -> None:
        self.removed[field] = [*self.removed.get(field, []), *items]

    def before(self, position: int) -> str:
        """The sentence up to this position."""
        return _SENTENCE_END.split(self.text[max(0, position - _REACH_CHARS) : position])[-1]

    def after(self, position: int) -> str:
        """The sentence from this position on."""
        return _SENTENCE_END.split(self.text[position : position + _REACH_CHARS])[0]

    def clause_before(self, position: int) -> str:
        return _CLAUSE_END.split(self.before(position))[-1]

    def is_denied(self, start: int, end: int) -> bool:
        """Whether the words here are negated, past, or about someone else."""
        if named("denied_after").match(self.after(end)):
            return True
        before = self.before(start)
        denial = max(named("denial").finditer(before), key=re.Match.end, default=None)
        if denial is None:
            return False
        between = before[denial.end() :]
        if named("denial_ends").search(between):
            return False
        if not _CLAUSE_END.search(between):
            return len(between.split()) <= table("limits")["denial_reach_words"] or " or " in between
        # A denial crosses commas only along a list: "no asthma, diabetes or heart trouble".
        in_list = between.rstrip().endswith((" or", " nor")) or named("list_goes_on").match(self.after(end))
        return bool(in_list and between.split(",")[0].strip())

    def is_retracted(self, end: int) -> bool:
        """Whether the user corrects these words in the same breath: "7am, sorry, 7pm"."""
        return named("retraction").match(self.after(end)) is not None

    def is_background(self, position: int) -> bool:
        """Whether the sentence describes life so far, as "I've been running twice a week" does, and not a wish."""
        before = self.before(position)
        cue = max(named("background").finditer(before), key=re.Match.end, default=None)
        return cue is not None and not named("wish").search(before, cue.end())


def _members(topics: tuple[str, ...]) -> set[str]:
    return {member for topic in topics for member in table("topic_groups").get(topic, [topic])}


def trimmed(phrase: str, edge: str) -> str:
    """The phrase without punctuation or the words of the macro `edge` at either end."""
    pattern = compiled(rf"^(?:{{{edge}}}|[^\w~])+|(?:{{{edge}}}|[^\w~])+$")
    return " ".join(pattern.sub("", phrase[:_REACH_CHARS]).split())
