"""Notices a message that calls for urgent help. It errs towards noticing, and never diagnoses."""

import re
from functools import cache
from typing import Literal

from stead.language.lexicon import Lang, load

Urgency = Literal["medical", "self_harm"]

_KINDS: tuple[Urgency, ...] = ("self_harm", "medical")
_LANGUAGES: tuple[Lang, ...] = ("en", "zh")
_DENIAL_REACH_CHARS = 120


def urgent(text: str) -> Urgency | None:
    """The kind of danger that the text mentions, in either language, unless the text denies it."""
    plain = " ".join(re.sub("['’`]", "", text.lower()).replace("\n", ". ").split())
    return next((kind for kind in _KINDS for lang in _LANGUAGES if _mentions(plain, kind, lang)), None)


def urgent_advice(kind: Urgency, lang: Lang) -> str:
    return str(load(lang, "safety")["advice"][kind])


def _mentions(text: str, kind: Urgency, lang: Lang) -> bool:
    for sign in _pattern(lang, kind).finditer(text):
        before = text[max(0, sign.start() - _DENIAL_REACH_CHARS) : sign.start()]
        after = text[sign.end() : sign.end() + _DENIAL_REACH_CHARS]
        is_denied = _pattern(lang, "denied_before").search(before) or _pattern(lang, "denied_after").match(after)
        if not is_denied or _pattern(lang, "affirmed_after").match(after):
            return True
    return False


@cache
def _pattern(lang: Lang, name: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in load(lang, "safety")[name]))
