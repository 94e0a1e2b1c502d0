"""Reads a clause that leans on the event in the clause before it."""

from dataclasses import replace
from datetime import date, datetime

from stead.language.events.changing import is_only_time
from stead.language.events.reading import bare_request, plain, read_event
from stead.language.events.said import take_apart
from stead.language.events.words import find, without
from stead.language.readings import KnownEvent, Reading, World

_UNSTORED = "unstored"
_TIMING = ("startAt", "endAt", "eventTimezone", "allDay", "startDate", "endDate")


def follow_event(earlier: Reading, clause: str, world: World) -> tuple[Reading, ...]:
    """What stands in place of `earlier` and the clause together. Empty if the clause stands on its own."""
    if earlier.type == "DeleteEvent" and (thought := find("second_thought", clause)):
        return _moved_instead(earlier, clause, clause[thought.end() :], world)
    if earlier.type != "CreateEvent":
        return ()
    if earlier.kind == "action":
        return _revised(earlier, clause, world)
    said = take_apart(plain(clause), world)
    is_detail = is_only_time(said) and (said.reminder_minutes is not None or find("end_time", clause))
    return read_event(f"{earlier.text} {clause}", world) if is_detail else ()


def is_second_thought(first: str, second: str) -> bool:
    """The first words cancel an event, and the second move it instead."""
    return bool(find("cancel", bare_request(first)) and find("second_thought", second))


def _moved_instead(earlier: Reading, clause: str, new_time: str, world: World) -> tuple[Reading, ...]:
    """Whatever becomes of the move, the event is no longer cancelled."""
    text = f"{earlier.text}, {clause}"
    name = without("cancel", bare_request(earlier.text))
    moved = read_event(f"reschedule {name} {f'to {new_time}' if new_time.strip() else ''}", world)
    return tuple(replace(each, text=text) for each in moved) or (Reading(text, "none", reason="not_understood"),)


def _revised(new: Reading, clause: str, world: World) -> tuple[Reading, ...]:
    """An event that is not stored yet takes the same changes as one that is."""
    readings = read_event(clause, replace(world, last_event=_as_known(new)))
    change = next((each for each in readings if each.args.get("eventId") == _UNSTORED), None)
    if change is None:
        return ()
    text = f"{new.text}, {clause}"
    if change.type == "DeleteEvent":
        return (Reading(text, "none", reason="declined"),)
    if change.kind != "action":
        return (Reading(text, "none", reason="not_understood"),)
    kept = {name: value for name, value in new.args.items() if name not in _TIMING or "allDay" not in change.args}
    changed = {name: value for name, value in change.args.items() if name != "eventId" and value is not False}
    return (Reading(text, "action", new.type, kept | changed),)


def _as_known(new: Reading) -> KnownEvent:
    args = new.args
    if args.get("allDay"):
        first, last = (date.fromisoformat(args.get(name, args["startDate"])) for name in ("startDate", "endDate"))
        return KnownEvent(_UNSTORED, args["title"], first, last, None)
    end = _wall(args["endAt"]) if "endAt" in args else None
    return KnownEvent(_UNSTORED, args["title"], _wall(args["startAt"]), end, args["eventTimezone"])


def _wall(local: str) -> datetime:
    return datetime.fromisoformat(local).replace(tzinfo=None)
