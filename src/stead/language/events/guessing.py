"""What the classifier offers for a clause that no pattern reads. It asks or looks up, and never writes."""

from dataclasses import replace

from stead.language.events.asking import agenda
from stead.language.events.cancelling import offer_cancellation
from stead.language.events.classifier import classify
from stead.language.events.completing import complete
from stead.language.events.drafts import Draft, series_of
from stead.language.events.reading import LONGEST_CLAUSE, bare_request
from stead.language.events.said import Said, local_now, take_apart
from stead.language.events.words import find, say
from stead.language.lexicon import language_of
from stead.language.readings import Choice, Question, Reading, World

_LEAST_CHANCE = 0.6


def guess_event(clause: str, world: World) -> Reading | None:
    """Its `reason` is `guess`, so that a model, where there is one, can still be given the message."""
    if len(clause) > LONGEST_CLAUSE:
        return None
    said = take_apart(bare_request(clause), world)
    if find("off_topic", said.rest) and not find("calendar_noun", said.rest):
        return None
    intent, chance = classify(said)
    if intent == "other" or chance < _LEAST_CHANCE:
        return None
    offers = {"set": _offer_to_add, "remove": offer_cancellation, "query": _look_up}
    try:
        return replace(offers[intent](clause, said, world), reason="guess")
    except OverflowError:
        return None


def _look_up(clause: str, said: Said, _: World) -> Reading:
    return agenda(clause, said.when, "list")


def _offer_to_add(clause: str, said: Said, world: World) -> Reading:
    """The times are kept. Which of the other words are the title is unknown, so a yes leads to that question."""
    lang = language_of(clause)
    series = series_of(said.repeat, local_now(world).date()) if said.repeat else None
    draft = Draft(clause, lang, when=said.when, series=series, reminder_minutes=said.reminder_minutes)
    yes = Choice(say(lang, "yes"), (complete(draft, world),))
    return Reading(clause, "ask", "CreateEvent", {}, Question("confirm", say(lang, "guess_add"), (yes,)))
