"""The dates that a log or a skip is for."""

from datetime import date, timedelta
from typing import Literal

from stead.language.clauses.clause import Clause
from stead.language.scene import Scene
from stead.language.when import TimePhrase

OLDEST_UNASKED_DAYS = 62

_MOST_DAYS = 31


def days_of(clause: Clause, scene: Scene, prefer: Literal["past", "future"] = "past") -> list[date] | None:
    """Today if none is named. None if the words leave it open, as "last week" or 4/5 do."""
    phrases = scene.sketch(clause.text).dated
    if phrases and prefer == "future":
        phrases = tuple(phrase for phrase in scene.times(clause.text, prefer) if phrase.date or phrase.is_impossible)
    means_each = prefer == "future" or bool(scene.grammar.find("each_day", clause.text))
    days: list[date] = []
    for phrase in phrases or [_towards(prefer, shared, scene) for shared in clause.shared_dates]:
        if phrase.date is None or phrase.rival_date or (phrase.is_period and not means_each):
            return None
        span = _span(phrase.date, phrase, prefer, scene.world.today)
        # "The last two days" are the two before today.
        days += span[:-1] if phrase.is_period and scene.grammar.find("last_days", clause.text) else span
    return sorted(set(days)) or [scene.world.today] if len(days) <= _MOST_DAYS else None


def _span(first: date, phrase: TimePhrase, prefer: str, today: date) -> list[date]:
    last = phrase.end_date or first
    if phrase.is_period and first <= today <= last:
        first, last = (first, today) if prefer == "past" else (today, last)
    elif prefer == "past" and first <= today < last and not phrase.clock:
        # "Monday to Wednesday", said on a Monday, is last week's.
        first, last = first - timedelta(weeks=1), last - timedelta(weeks=1)
    return [first + timedelta(days) for days in range(min((last - first).days, _MOST_DAYS) + 1)]


def _towards(prefer: str, phrase: TimePhrase, scene: Scene) -> TimePhrase:
    if prefer == "future" and phrase.is_weekday_only and phrase.date and phrase.date < scene.world.today:
        return TimePhrase(phrase.start, phrase.end, phrase.date + timedelta(weeks=1))
    return phrase
