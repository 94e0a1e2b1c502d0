"""What a clause is read against, and the sketch that patterns see in place of its words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from typing import Literal

from stead.core.zones import wall_time
from stead.language.grammar import Grammar, squeezed
from stead.language.habits.amounts import Amount, find_amounts
from stead.language.habits.mentions import Mention, find_mentions
from stead.language.readings import KnownHabit, World
from stead.language.tracking.figures import without_measures
from stead.language.tracking.report import Report
from stead.language.when import TimePhrase, find_times

NAMED, DONE, AMOUNT = "§", "¶", "#"


@dataclass(frozen=True)
class Sketch:
    text: str
    """The clause with a mark for each habit and amount, and without its dates and times."""
    mentions: tuple[Mention, ...]
    amounts: tuple[Amount, ...]
    times: tuple[TimePhrase, ...]
    """Resolved towards the past."""

    @property
    def has_clock(self) -> bool:
        return any(phrase.clock for phrase in self.times)

    @property
    def dated(self) -> tuple[TimePhrase, ...]:
        return tuple(phrase for phrase in self.times if phrase.date or phrase.is_impossible)


@dataclass(frozen=True)
class Scene:
    """The world as it stands at one clause: it includes the habits that earlier clauses made."""

    world: World
    grammar: Grammar
    _sketches: dict[str, Sketch] = field(default_factory=dict, compare=False)
    reports: dict[str, list[Report]] = field(default_factory=dict, compare=False)
    """What `reports_in` has found so far, by text."""

    def after(self, made: Sequence[KnownHabit], last: KnownHabit | None) -> "Scene":
        """With these new habits, and with "it" meaning that one."""
        world = replace(self.world, habits=(*self.world.habits, *made), last_habit=last, last_event=None)
        return Scene(world, self.grammar, {} if made else self._sketches, self.reports)

    @property
    def wall(self) -> datetime:
        """The time that habits go by. Until the user's day starts, it is still the end of the day before."""
        wall = wall_time(self.world.now, self.world.zone)
        return wall if wall.date() == self.world.today else datetime.combine(self.world.today, time(23, 59))

    def times(self, text: str, prefer: Literal["past", "future"]) -> list[TimePhrase]:
        return find_times(text, self.wall, prefer=prefer)

    def mentions(self, text: str) -> list[Mention]:
        return find_mentions(text, self.world.habits, self.grammar)

    def sketch(self, text: str) -> Sketch:
        if text not in self._sketches:
            self._sketches[text] = self._sketched(text)
        return self._sketches[text]

    def _sketched(self, text: str) -> Sketch:
        mentions = self.mentions(text)
        named = {at for mention in mentions for at in range(mention.start, mention.end)}
        times = [
            phrase for phrase in self.times_apart(text, "past") if not named >= set(range(phrase.start, phrase.end))
        ]
        if len(all_amounts := find_amounts(text, self.grammar)) > 1 or self.grammar.find("says_done", text):
            # In "ran 5k in 25 minutes", the minutes are how long it took.
            times = [phrase for phrase in times if not self.grammar.start("within", text[phrase.start : phrase.end])]
        timed = {at for phrase in times for at in range(phrase.start, phrase.end)}
        amounts = [amount for amount in all_amounts if amount.start not in timed]
        marks = [
            *((amount.start, amount.end, AMOUNT) for amount in amounts),
            *((phrase.start - self._glue_chars(text[: phrase.start]), phrase.end, "") for phrase in times),
            *((mention.start, mention.end, DONE if mention.is_past else NAMED) for mention in mentions),
        ]
        marked = _marked(text.replace(AMOUNT, " "), marks)
        words = re.sub(r"[,:;=、\"“”]|(?<!\w)-|-(?!\w)|(?<![^\W\d])'s\b", " ", marked).split()
        return Sketch(self.grammar.space.join(words), tuple(mentions), tuple(amounts), tuple(times))

    def times_apart(self, text: str, prefer: Literal["past", "future"]) -> list[TimePhrase]:
        """Without the figures of a lift or an outing: "3x8 at 20" is not eight in the evening."""
        return self.times(without_measures(text, self.grammar), prefer)

    def undated(self, text: str) -> str:
        times = self.sketch(text).times
        spans = ((phrase.start - self._glue_chars(text[: phrase.start]), phrase.end) for phrase in times)
        return blanked(text, spans, self.grammar.space).strip(" ,:") if times else text

    def _glue_chars(self, before: str) -> int:
        glue = self.grammar.find("date_glue", before)
        return len(glue[0]) if glue else 0


def blanked(text: str, spans: Iterable[tuple[int, int]], space: str = " ") -> str:
    hidden = {at for start, end in spans for at in range(start, end)}
    return squeezed("".join(space if at in hidden else character for at, character in enumerate(text)))


def _marked(text: str, marks: list[tuple[int, int, str]]) -> str:
    """Each span becomes its mark. Where spans overlap, the later in the list has the characters."""
    owners = {at: index for index, (start, end, _) in enumerate(marks) for at in range(start, end)}
    pieces = []
    for at, character in enumerate(text):
        if at not in owners:
            pieces.append(character)
        elif owners.get(at - 1) != owners[at]:
            pieces.append(f" {marks[owners[at]][2]} ")
    return "".join(pieces)
