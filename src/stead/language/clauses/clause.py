"""A clause, and its mood."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from stead.language.readings import Choice, Question, Reading
from stead.language.scene import Scene
from stead.language.when import TimePhrase

Joint = Literal["stop", "but", "and", "comma", "colon"]
Mood = Literal["question", "hypothetical", "other_person", "negated", "future", "habitual", "plain"]

LONGEST_CLAUSE_CHARS = 600
"""No pattern runs on more than this, which keeps the time for a message linear in its length."""

_MOODS: tuple[Mood, ...] = ("question", "hypothetical", "other_person", "negated", "future", "habitual")


@dataclass(frozen=True)
class Clause:
    source: str
    """The user's own words."""
    text: str
    """Respelled, without courtesies, and with any verb that a neighbour lends."""
    joint: Joint = "stop"
    """What comes before it."""
    mood: Mood = "plain"
    is_mood_shared: bool = False
    """The mood is a neighbour's, so it cannot be told from `source`."""
    shared_dates: tuple[TimePhrase, ...] = ()
    """A neighbour's dates, for a clause with none."""
    shared_day: date | None = None
    """The day that was named before, for an appointment that gives only a time, or for "that day"."""

    def action(self, type_: str, args: Mapping[str, Any]) -> Reading:
        return Reading(self.source, "action", type_, args)

    def query(self, type_: str, args: Mapping[str, Any]) -> Reading:
        return Reading(self.source, "query", type_, args)

    def nothing(self, reason: str, **args: str) -> Reading:
        return Reading(self.source, "none", args=args, reason=reason)

    def ask(self, type_: str, args: Mapping[str, Any], question: Question | None = None) -> Reading:
        return Reading(self.source, "ask", type_, args, question)


def confirmation(readings: tuple[Reading, ...], text: str, scene: Scene) -> Reading:
    """A yes-or-no question, where a yes leads to these readings."""
    question = Question("confirm", text, (Choice(scene.grammar.say("yes"), readings),))
    return Reading(readings[0].text, "ask", readings[0].type, readings[0].args, question)


def mood_of(text: str, scene: Scene, *, has_question_mark: bool) -> Mood:
    """Judged without dates and times, so that "yesterday my wife ran" starts with its subject."""
    if has_question_mark:
        return "question"
    timed = {at for phrase in scene.sketch(text).times for at in range(phrase.start, phrase.end)}
    undated = "".join(character for at, character in enumerate(text) if at not in timed).strip(" ,:")
    undated = scene.grammar.trim(undated, "lead_in")
    return next((mood for mood in _MOODS if scene.grammar.find(mood, undated)), "plain")
