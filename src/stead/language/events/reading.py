"""Decides what a clause asks of the calendar, if anything."""

from stead.language.events.asking import is_question, read_question
from stead.language.events.cancelling import read_cancellation
from stead.language.events.changing import read_change, read_correction, read_lead
from stead.language.events.creating import read_command, read_mention, read_visit
from stead.language.events.said import MARK, Said, take_apart
from stead.language.events.travel import read_travel
from stead.language.events.words import find, without
from stead.language.grammar import squeezed
from stead.language.readings import Reading, World

LONGEST_CLAUSE = 500


def read_event(clause: str, world: World) -> tuple[Reading, ...]:
    """Empty when the clause is not about the calendar."""
    if len(clause) > LONGEST_CLAUSE:
        return ()
    try:
        reading = read_correction(plain(clause), world) or _read(clause, bare_request(clause), world)
    except OverflowError:
        # A length that leads off the end of the calendar names no time.
        return ()
    return (reading,) if reading else ()


def names_an_event(words: str) -> bool:
    """They start a request for an event, or name a kind of event."""
    return any(find(rule, bare_request(words)) for rule in ("create", "remind", "calendar_noun", "event_noun"))


def lacks_title(words: str, world: World) -> bool:
    """They ask for an event, and do not say what it is or call it only a meeting."""
    return any(
        each.type == "CreateEvent" and not without("generic", each.args.get("title", ""))
        for each in read_event(words, world)
    )


def plain(clause: str) -> str:
    return squeezed(clause.replace(MARK, " ").replace("’", "'")).rstrip(".!。！ ")


def bare_request(clause: str) -> str:
    """The clause without greetings and politeness."""
    return without("politeness", plain(clause)).strip(" ,，")


def _read(clause: str, text: str, world: World) -> Reading | None:
    if find("polite_question", plain(clause)):
        text = text.rstrip("?？吗 ")
    if find("refusal", text):
        return None
    if is_question(text) and not find("trailing_request", text):
        return read_question(clause, text, world)
    said = take_apart(text, world)
    if find("remind", said.rest) and not find("edit_first", said.rest):
        return read_command(clause, said, world)
    return (
        read_lead(clause, said, world)
        or read_travel(clause, text, said, world)
        or read_change(clause, text, world)
        or read_cancellation(clause, text, world)
        or (None if find("edit_first", said.rest) else _read_new(clause, text, said, world))
    )


def _read_new(clause: str, text: str, said: Said, world: World) -> Reading | None:
    if find("listing", said.rest) and said.when.clock is None:
        return read_question(clause, text, world)
    return read_command(clause, said, world) or read_mention(clause, said, world) or read_visit(clause, said, world)
