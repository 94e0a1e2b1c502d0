"""Finishes a reading from a free answer to its question."""

from dataclasses import replace
from datetime import datetime

from stead.language.events.cancelling import read_cancellation
from stead.language.events.changing import is_only_time, move, read_change
from stead.language.events.completing import complete
from stead.language.events.drafts import Draft, ask_about, series_of, stored_draft
from stead.language.events.reading import bare_request, read_event
from stead.language.events.said import MARK, NO_TIME, Said, local_now, overlaid, take_apart, take_time
from stead.language.events.targets import find_events, name_in, scope_said
from stead.language.events.titles import title_and_place
from stead.language.events.travel import answer_travel
from stead.language.events.words import find, say, without
from stead.language.readings import Choice, Question, Reading, World
from stead.language.when import find_place

_LONGEST_ANSWER = 200


def answer_event(message: str, pending: Reading, world: World) -> tuple[Reading, ...] | None:
    """None if the message does not answer the question. A yes, a no and a choice's number are the caller's to read."""
    question = pending.question
    if question is None or len(message) > _LONGEST_ANSWER:
        return None
    for choice in question.choices:
        if choice.label.casefold() == message.strip().casefold():
            return choice.readings
    text = without("correction", bare_request(message)).rstrip("?？")
    # A number alone is an hour only where a time was asked for. Otherwise it picks a choice.
    if message.strip().isdigit() and question.topic not in ("event_time", "event_move"):
        return None
    if question.topic == "event_scope":
        return _scope(text, question)
    try:
        if question.topic == "event_travel":
            reading = answer_travel(text, question, world)
        elif question.topic == "event_which":
            reading = _which(text, pending, question, world)
        else:
            reading = _fill(text, question, world) if "draft" in question.state else None
    except OverflowError:
        return None
    if reading and message.strip() in map(str, range(1, len(question.choices) + 1)):
        return _hour_or_choice(reading, question.choices[int(message) - 1], question)
    return (reading,) if reading else None


def _hour_or_choice(as_hour: Reading, choice: Choice, question: Question) -> tuple[Reading, ...]:
    """After "What time?" and a numbered list, 3 may be three o'clock or the third choice."""
    if "startAt" not in as_hour.args or as_hour.args == choice.readings[0].args:
        return choice.readings
    draft = stored_draft(question)
    hour = Choice(f"{datetime.fromisoformat(as_hour.args['startAt']):%H:%M}", (as_hour,))
    return (ask_about(draft, "event_hour", say(draft.lang, "ask_hour"), [choice, hour]),)


def _scope(text: str, question: Question) -> tuple[Reading, ...] | None:
    scope = scope_said(Said(text))
    if scope is None or any(map(str.isalnum, without("not_name", without("scope_words", text)))):
        return None
    return question.choices[("this", "following", "all").index(scope)].readings


def _which(text: str, pending: Reading, question: Question, world: World) -> Reading | None:
    said = take_apart(without("the_one", text), world)
    if not said.has_time and (as_month := take_apart(f"in {name_in(said)}", world)).has_day:
        said = as_month
    if said.has_time and not name_in(said):
        # "The one on Friday" narrows what was asked for, and does not mean any other event on Friday.
        said = replace(said, rest=f"{question.state['name']} {said.rest}")
    if find("question", text) or find("edit_first", text) or not (said.has_time or find_events(said, world).is_sure):
        return None
    clause = question.state["clause"]
    read = read_cancellation if pending.type == "DeleteEvent" else read_change
    return read(clause, bare_request(clause), world, said) if find_events(said, world).events else None


def _fill(text: str, question: Question, world: World) -> Reading | None:
    draft, topic = stored_draft(question), question.topic
    if topic == "event_title":
        return _titled(text, draft, world)
    if topic == "event_zone" and (place := find_place(text)) and not take_apart(text, world).has_time:
        return complete(replace(draft, when=replace(draft.when, zones=place.zones, unknown_zone=None)), world)
    if topic == "event_zone" and find("own_zone", text):
        return complete(replace(draft, when=replace(draft.when, zones=(), unknown_zone=None)), world)
    is_all_day = bool(find("all_day", text))
    said = take_time(without("all_day", text) or MARK, world)
    if not is_only_time(said):
        return None
    if is_all_day:
        draft = replace(draft, is_all_day=True, when=replace(draft.when, clock=None, end_clock=None))
    if topic == "event_move":
        return move(said, draft, world)
    return (
        complete(_with_time(said, draft, world), world) if is_all_day or said.when != NO_TIME or said.repeat else None
    )


def _with_time(said: Said, draft: Draft, world: World) -> Draft:
    return replace(
        draft,
        when=overlaid(draft.when, said.when),
        instant=None if said.has_time else draft.instant,
        is_doubtful=draft.is_doubtful and not said.has_time,
        series=series_of(said.repeat, local_now(world).date()) if said.repeat else draft.series,
    )


def _titled(text: str, draft: Draft, world: World) -> Reading | None:
    """Almost any words can be a title, so a message that stands on its own is not taken for one."""
    said = take_apart(without("naming", text), world)
    if any(find(name, said.rest) for name in ("question", "edit_first", "create", "remind", "not_an_answer")):
        return None
    if said.has_time and draft.when.clock and read_event(text, world):
        return None
    title, location = title_and_place(said.rest, is_task=draft.is_reminder)
    if title is None and not said.has_time:
        return None
    return complete(replace(_with_time(said, draft, world), title=title, location=location), world)
