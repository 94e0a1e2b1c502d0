"""Answers to questions, from the user's own data. One module for each subject."""

from collections.abc import Callable, Mapping
from functools import cache

from stead.chat.answers import calendar, habits, plans
from stead.chat.answers.query import Answer, Query
from stead.chat.wording.words import Words
from stead.core.discovery import gathered
from stead.core.errors import InvalidError
from stead.core.scope import Scope
from stead.language.readings import Reading

_ANSWERERS: Mapping[str, Callable[[Scope, Words, Query], Answer]] = {
    "HabitStatus": habits.status,
    "Habits": habits.overview,
    "Profile": plans.profile_facts,
    "Agenda": calendar.whats_on,
    "FindEvent": calendar.find_event,
    "Clock": calendar.clock,
    "Help": lambda _scope, words, _query: Answer([words("remarks.help")]),
}


@cache
def answerers() -> Mapping[str, Callable[[Scope, Words, Query], Answer]]:
    """By query type: those above, and the `ANSWERERS` of each module here."""
    return {**_ANSWERERS, **gathered(__name__, "ANSWERERS")}


def answer_query(scope: Scope, words: Words, reading: Reading) -> Answer:
    try:
        return answerers()[str(reading.type)](scope, words, Query.parse(reading.args))
    except InvalidError as error:
        return Answer([words("failures.line", attempt=words("attempts.query"), reason=error)])
