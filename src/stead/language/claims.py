"""Tells whether a sentence says that something was changed. It errs towards yes."""

import re
from functools import cache
from typing import get_args

from stead.language.lexicon import Lang, load


def claims_change(sentence: str, *, answers_question: bool) -> bool:
    return _has("own", sentence) or (not answers_question and _has("state", sentence))


def asks_something(message: str) -> bool:
    return _has("question", message)


def only_asks(message: str) -> bool:
    """It is a question, and not "could you log my run?"."""
    return asks_something(message) and not _has("request", message)


def _has(name: str, text: str) -> bool:
    plain = " ".join(text.lower().replace("’", "'").replace("*", "").split()).lstrip("-#> ")
    return _pattern(name).search(plain) is not None


@cache
def _pattern(name: str) -> re.Pattern[str]:
    patterns = []
    for data in (load(lang, "claims") for lang in get_args(Lang)):
        for pattern in data[name]:
            for word, spellings in data["words"].items():
                pattern = pattern.replace(f"<{word}>", f"(?:{'|'.join(spellings)})")
            patterns.append(f"(?:{pattern})")
    return re.compile("|".join(patterns))
