"""Reads a request to cancel one event or several."""

from stead.language.events.drafts import EditScope
from stead.language.events.said import Said, take_apart
from stead.language.events.targets import (
    Found,
    Request,
    events_named_in,
    find_events,
    first_of_each,
    from_the_day_after,
    label,
    name_in,
    scope_said,
    target_fields,
)
from stead.language.events.words import find, say, without
from stead.language.lexicon import language_of
from stead.language.readings import Choice, KnownEvent, Reading, World

_MOST_AT_ONCE = 50
_MOST_NAMED = 5


def read_cancellation(clause: str, text: str, world: World, narrowed: Said | None = None) -> Reading | None:
    """`narrowed` is an answer to "which event?", which stands in for the one that the clause names."""
    if not find("cancel", text) or find("unsure", text) or find("keep", text):
        return None
    said = narrowed or from_the_day_after(take_apart(without("cancel", without("reason", text)), world))
    found = find_events(said if said.rest else Said("it"), world)
    if not narrowed and not _is_about_events(text, said, found):
        return None
    request, scope = _request(clause), scope_said(said)
    is_dated = said.when.date is not None and scope != "following"
    events = found.events if is_dated else first_of_each(found.events)
    # "Delete today" names a day and nothing else.
    is_unnamed = said.has_day and not (name_in(said) or said.when.clock or find("calendar_noun", text))
    is_sweep = find("several", said.rest) or find("sweep", text)
    is_hedged = bool(find("soft_cancel", text) or said.has_other_time or (is_unnamed and not is_sweep))
    if (is_sweep or is_unnamed) and len(events) > 1:
        return _confirm_several(request, list(events), scope if is_dated else scope or "all")
    reading = request.on(Found(found.events, found.is_sure and not is_hedged), said, scope)
    if reading.kind == "action" and reading.args.get("scope") in ("following", "all"):
        choice = Choice(say(request.lang, "yes"), (reading,))
        return request.ask("event_several", f"confirm_{reading.args['scope']}", [choice], title=reading.args["title"])
    return reading


def offer_cancellation(clause: str, said: Said, world: World) -> Reading:
    """Asks which event, for words that only seem to cancel one."""
    return _request(clause).on(Found(events_named_in(said, world), is_sure=False), said, None)


def _request(clause: str) -> Request:
    def delete(event: KnownEvent, scope: EditScope | None) -> Reading:
        return Reading(clause, "action", "DeleteEvent", {**target_fields(event, scope), "title": event.title})

    return Request(clause, language_of(clause), "DeleteEvent", delete)


def _is_about_events(text: str, said: Said, found: Found) -> bool:
    if find("elsewhere", text):
        return False
    if find("pronoun", said.rest or "it") and not said.has_time:
        return bool(found.events)
    if find("passing_over", text):
        return bool(name_in(said) and found.events and found.is_sure)
    if find("calendar_noun", text) or (found.events and found.is_sure):
        return True
    return not find("off_topic", said.rest) and bool(
        find("event_noun", text) or said.has_time or find("call_off", text)
    )


def _confirm_several(request: Request, events: list[KnownEvent], scope: EditScope | None) -> Reading:
    if len(events) > _MOST_AT_ONCE:
        return request.ask("event_which", "too_many", count=len(events), most=_MOST_AT_ONCE)
    lines = [f"- {label(request.lang, event)}" for event in events[:_MOST_NAMED]]
    if len(events) > _MOST_NAMED:
        lines.append(say(request.lang, "and_more", count=len(events) - _MOST_NAMED))
    choice = Choice(say(request.lang, "yes"), tuple(request.act(event, scope) for event in events))
    return request.ask("event_several", "confirm_several", [choice], count=len(events), events="\n".join(lines))
