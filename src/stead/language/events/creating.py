"""Reads a request for a new event: a command, a reminder, or just a name with a time."""

from dataclasses import replace

from stead.language.events.completing import complete
from stead.language.events.drafts import Draft, ask_about, series_of
from stead.language.events.said import Said, local_now
from stead.language.events.titles import title_and_place
from stead.language.events.words import find, say, show, without
from stead.language.lexicon import Lang, language_of
from stead.language.readings import Choice, Reading, World
from stead.language.when import TimePhrase

_MOST_BARE_WORDS = 9
_MOST_BARE_CHARACTERS = 80


def read_command(clause: str, said: Said, world: World) -> Reading | None:
    rest = said.rest
    if find("remind", rest) or find("lead_first", clause):
        words = without("remind", without("create", without("into_calendar", rest)))
        draft = _draft(clause, said, words, world, is_task=True)
        lead = draft.reminder_minutes or 0
        return _one_or_two(replace(draft, is_reminder=True, reminder_minutes=lead), said, world)
    names_calendar = find("into_calendar", rest) or find("schedule", rest)
    if not names_calendar and not (find("create", rest) and _is_about_an_event(said)):
        return None
    if find("unsure", rest) or (find("errand", rest) and not find("into_calendar", rest)):
        return None
    draft = _draft(clause, said, without("create", without("into_calendar", rest)), world)
    return _one_or_two(replace(draft, is_doubtful=said.has_other_time or _may_be_an_order(said)), said, world)


def _may_be_an_order(said: Said) -> bool:
    """ "Arrange a minicab" and "put the match on" ask for the thing itself, and not for an entry about it."""
    rest = without("named", said.rest)
    if find("into_calendar", rest) or find("calendar_noun", without("schedule", rest)):
        return False
    if find("order", rest):
        return True
    is_for_people = any(find(name, rest) for name in ("event_noun", "coaching", "pastime", "company"))
    return bool(find("ordering_verb", rest) or find("service", rest)) and not is_for_people


def _is_about_an_event(said: Said) -> bool:
    """Verbs such as "add" and "set" serve many ends."""
    if find("calendar_noun", said.rest) and not find("elsewhere", said.rest):
        return True
    is_placed = said.when.clock is not None or (said.has_day and not said.repeat)
    is_event = bool(find("event_noun", said.rest))
    if find("off_topic", without("named", said.rest)):
        return is_event and said.when.clock is not None and not find("elsewhere", said.rest)
    return is_placed or is_event


def read_mention(clause: str, said: Said, world: World) -> Reading | None:
    """No command: "dentist tomorrow at 9", or "I have a flight on Friday"."""
    when, rest = said.when, said.rest
    is_past = when.date is not None and (when.end_date or when.date) < local_now(world).date()
    if is_past or not said.has_time or any(find(name, rest) for name in ("not_a_plan", "unsure", "errand")):
        return None
    words = without("own_plan", rest)
    is_intention = bool(find("intention", words))
    words = without("intention", words)
    draft = _draft(clause, said, words, world, is_task=is_intention)
    if draft.title is None or find("sentence", words) or not _is_short(draft.title):
        return None
    is_event = bool(find("event_noun", rest) or find("calendar_noun", words))
    is_fact = find("statement", words) and not (said.has_day and find("owned", words))
    if not is_event and (is_fact or (when.clock is None and not _is_stretch(said, draft))):
        return None
    if find("off_topic", rest) and not _only_qualifies(draft.title, said):
        return None
    is_odd = is_intention or find("doubtful_title", words)
    is_sure = said.has_day and (is_event or not is_odd) and not find("figures", words) and not _may_be_an_order(said)
    is_sure = is_sure and (is_event or not find("pleading", clause))
    return _one_or_two(replace(draft, is_doubtful=said.has_other_time or not is_sure), said, world)


def read_visit(clause: str, said: Said, world: World) -> Reading | None:
    """ "My parents arrive on Saturday at 3" may be no more than news, so it asks."""
    is_ahead = said.when.date is not None and said.when.date >= local_now(world).date()
    if not is_ahead or said.when.clock is None or not find("visit", said.rest) or find("unsure", said.rest):
        return None
    return _one_or_two(replace(_draft(clause, said, said.rest, world), is_doubtful=True), said, world)


def _only_qualifies(title: str, said: Said) -> bool:
    """A podcast is not for the calendar, but a podcast interview on Friday at 3 is."""
    head = title.split()[-1]
    is_named = find("event_noun", head) or said.when.duration
    return said.has_day and said.when.clock is not None and bool(is_named) and not find("off_topic", head)


def _one_or_two(draft: Draft, said: Said, world: World) -> Reading:
    if draft.series and draft.when.is_movable:
        # No rule of ours follows Easter or the moon, so the next one alone is offered.
        draft = replace(draft, series=None, is_doubtful=True)
    if said.second is None:
        has_residue = find("residue", draft.title or "") and not find("named", said.rest)
        is_doubtful = bool(draft.is_doubtful or has_residue or find("stray_hour", said.rest))
        return complete(replace(draft, is_doubtful=is_doubtful), world)
    times = (draft.when, said.second)
    each = [complete(replace(draft, when=when, is_doubtful=False), world) for when in times]
    choices = [Choice(_label(draft.lang, when), (reading,)) for when, reading in zip(times, each, strict=True)]
    if all(reading.kind == "action" for reading in each):
        choices.append(Choice(say(draft.lang, "both"), tuple(each)))
    return ask_about(draft, "event_day", say(draft.lang, "ask_which_time"), choices)


def _label(lang: Lang, when: TimePhrase) -> str:
    return " ".join([*([show(lang, when.date)] if when.date else []), *([f"{when.clock:%H:%M}"] if when.clock else [])])


def _is_stretch(said: Said, draft: Draft) -> bool:
    return draft.is_all_day or said.when.is_impossible or (said.when.end_date is not None and not said.when.is_period)


def _is_short(title: str) -> bool:
    return len(title.split()) <= _MOST_BARE_WORDS and len(title) <= _MOST_BARE_CHARACTERS


def _draft(clause: str, said: Said, words: str, world: World, *, is_task: bool = False) -> Draft:
    title, location = title_and_place(without("all_day", words), is_task=is_task)
    when, repeat = said.when, said.repeat
    if repeat and repeat.since and not when.date:
        when = replace(when, date=repeat.since)
    return Draft(
        text=clause,
        lang=language_of(clause),
        title=title,
        when=when,
        is_all_day=bool(find("all_day", words) or (not is_task and not when.part and find("all_day_noun", words))),
        series=series_of(repeat, local_now(world).date()) if repeat else None,
        location=location,
        reminder_minutes=said.reminder_minutes,
    )
