from datetime import date, datetime, time, timedelta

from rapidfuzz import fuzz, utils

from stead.calendar.queries import EventView, occurrences_on
from stead.chat.answers.query import Answer, Query, listed, span
from stead.chat.memory import Focus
from stead.chat.wording.events import when
from stead.chat.wording.words import Words
from stead.coach.agenda import AgendaItem, agenda
from stead.core import zones
from stead.core.scope import Scope

_YEAR = timedelta(days=365)
_NAME_MATCH = 80
_MOST_FOUND = 5
# What an event with no end is taken to last when asking about a part of the day.
_USUAL_LENGTH = timedelta(hours=1)


def whats_on(scope: Scope, words: Words, query: Query) -> Answer:
    """Events, workouts and climbs. Meals, water and habits do not make anyone busy."""
    if query.aspect == "next" and not (query.first or query.day):
        return _found(words, _upcoming(scope)[:1], words("calendar.nothing_ahead"))
    first, last = query.dates(_calendar_day(scope))
    items = [item for item in agenda(scope, first, last) if item.kind in ("event", "workout", "climb")]
    asked = span(words, first, last)
    if query.start_time:
        items = [item for item in items if _is_within(item, query.start_time, query.end_time, scope.zone)]
        asked = words("calendar.hours", span=asked, hours="–".join(filter(None, (query.start_time, query.end_time))))
    # An event that spans several dates is in the agenda on each.
    items = list({(item.ref_id, item.start_local): item for item in items}.values())
    if not items:
        return Answer([words("calendar.free" if query.aspect == "free" else "calendar.empty", span=asked)])
    lines = [_line(words, item, dated=first != last or item.start_local[:10] != str(first)) for item in items]
    only = items[0] if len(items) == 1 and items[0].kind == "event" else None
    focus = Focus(event_id=only.ref_id, occurrence_start=only.occurrence_start) if only else None
    return Answer(listed(words, words("calendar.on", span=asked), lines), focus)


def _is_within(item: AgendaItem, start_time: str, end_time: str | None, zone: str) -> bool:
    if item.start_at is None:
        return True
    opens = datetime.combine(item.date, time.fromisoformat(start_time))
    closes = datetime.combine(item.date, time.fromisoformat(end_time)) if end_time else opens + _USUAL_LENGTH
    if closes <= opens:
        closes += timedelta(days=1)
    ends_at = item.end_at or item.start_at + _USUAL_LENGTH
    return item.start_at < zones.resolve(closes, zone) and ends_at > zones.resolve(opens, zone)


def find_event(scope: Scope, words: Words, query: Query) -> Answer:
    """The coming occurrences of what the words name, or else the latest past one."""
    wanted = " ".join(query.words) if isinstance(query.words, list) else query.words or ""

    def named(events: list[EventView]) -> list[EventView]:
        return [each for each in events if not wanted or _fits(wanted, f"{each.title} {each.location or ''}")]

    today = _calendar_day(scope)
    if query.first or query.day:
        found = named(occurrences_on(scope, *query.dates(today)))
    else:
        found = named(_upcoming(scope)) or named(occurrences_on(scope, today - _YEAR, today))[-1:]
    otherwise = words("calendar.not_found", words=wanted) if wanted else words("calendar.nothing_ahead")
    return _found(words, found[:_MOST_FOUND], otherwise)


def _fits(wanted: str, text: str) -> bool:
    scorers = (fuzz.partial_ratio, fuzz.token_set_ratio)
    return any(score(wanted, text, processor=utils.default_process) >= _NAME_MATCH for score in scorers)


def _found(words: Words, events: list[EventView], otherwise: str) -> Answer:
    if not events:
        return Answer([otherwise])
    lines = [_line(words, each, dated=True) + (f" ({each.location})" if each.location else "") for each in events]
    focus = Focus(event_id=events[0].id, occurrence_start=events[0].occurrence_start)
    return Answer(listed(words, words("calendar.found"), lines), focus if len({e.id for e in events}) == 1 else None)


def clock(scope: Scope, words: Words, query: Query) -> Answer:
    zone = zones.effective_zone(event=query.timezone, device=scope.zone)
    return Answer([words("calendar.clock", time=when(words, zones.format_local(scope.now, zone), None, zone))])


def _line(words: Words, event: EventView | AgendaItem, *, dated: bool) -> str:
    shown = when(words, event.start_local, event.end_local, event.timezone, dated=dated)
    return words("calendar.item", time=shown, title=event.title)


def _upcoming(scope: Scope) -> list[EventView]:
    today = _calendar_day(scope)
    events = occurrences_on(scope, today, today + _YEAR)
    return [each for each in events if each.start_at is None or (each.end_at or each.start_at) >= scope.now]


def _calendar_day(scope: Scope) -> date:
    """The calendar turns at midnight, whenever the user's day starts."""
    return zones.local_day(scope.now, scope.zone)
