"""Reads a question about the calendar or the clock."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from stead.language.events.said import Said, local_now, take_apart
from stead.language.events.targets import find_events, name_in
from stead.language.events.words import find, without
from stead.language.grammar import squeezed
from stead.language.readings import Reading, World
from stead.language.when import DAY_PARTS, TimePhrase, find_place


def is_question(text: str) -> bool:
    return bool(find("question", text))


def read_question(clause: str, text: str, world: World) -> Reading | None:
    if world.last_event and find("about_it", text):
        return Reading(clause, "query", "FindEvent", {"words": world.last_event.title})
    said = take_apart(text, world, "past" if find("past_question", text) else "future")
    if find("clock", said.rest):
        place = find_place(text)
        named = said.when.zones or (place.zones if place else ())
        if named or not find("clock_elsewhere", said.rest):
            return Reading(clause, "query", "Clock", {"timezone": named[0]} if named else {})
        return None
    if find("not_for_calendar", text):
        return None
    if find("this_week", said.rest) and not said.has_day:
        today = local_now(world).date()
        said = replace(said, when=replace(said.when, date=today, end_date=today + timedelta(days=6)))
    if find("free", said.rest):
        return agenda(clause, said.when, "free")
    subject = Said(without("asking_words", said.rest), said.when)
    words = squeezed(name_in(subject))
    is_named = any(map(str.isalnum, without("generic", words)))
    is_known = is_named and _is_stored(subject, world)
    if find("off_topic", said.rest) and not is_known and not find("calendar_noun", said.rest):
        return None
    is_about_one = find("when_is", said.rest) or find("event_noun", words)
    if is_known or (is_named and is_about_one and not said.has_time):
        return Reading(clause, "query", "FindEvent", {"words": words})
    if find("agenda", said.rest) or find("calendar_noun", said.rest) or (is_about_one and said.has_time):
        is_next = find("next", said.rest) or find("when_is", said.rest)
        return agenda(clause, said.when, "next" if is_next and not said.has_time else "list")
    return Reading(clause, "query", "FindEvent", {"words": words}) if is_about_one and words else None


def _is_stored(subject: Said, world: World) -> bool:
    found = find_events(Said(subject.rest), world)
    return bool(found.events) and found.is_sure


def agenda(clause: str, when: TimePhrase, aspect: str) -> Reading:
    args: dict[str, Any] = {"aspect": aspect}
    if when.date:
        args |= {"from": when.date.isoformat(), "to": (when.end_date or when.date).isoformat()}
    opens, closes = (when.clock, when.end_clock) if when.clock or not when.part else DAY_PARTS[when.part]
    times = {"startTime": opens, "endTime": closes}
    return Reading(clause, "query", "Agenda", args | {name: f"{at:%H:%M}" for name, at in times.items() if at})
