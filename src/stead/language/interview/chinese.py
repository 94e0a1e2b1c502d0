"""Reads a Chinese answer by glossing it into the English that the interview's rules know.

Answers are short and their words are few, so both languages can share one set of rules about numbers, lists and denial.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from stead.language.interview.answers import Answers, Asked
from stead.language.lexicon import load
from stead.language.numbers import with_digits

_MACRO = re.compile(r"\{([a-z_]+)\}")
_HAN_RUN = re.compile("[\u3400-\u9fff]+")
_MARKS = str.maketrans({"。": ". ", ",": ", ", "、": " & ", "?": "? ", "~": "-", ";": "; "})
_DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday", "Sunday"]
_DAY_NAMES = dict(zip("一二三四五六日天", _DAYS, strict=True))
_MOST_MISSED = 3


@dataclass(frozen=True)
class Gloss:
    text: str
    """What has no gloss stays in Chinese."""
    limitations: list[str]
    """Kept in the user's own words, which the workout generator reads."""


def glossed(message: str, asked: Asked) -> Gloss:
    text = unicodedata.normalize("NFKC", message).lower().translate(_MARKS)
    found = [match["phrase"] for match in _pattern("{limitation}").finditer(text)]
    text = _pattern("{limitation}").sub(",", text)
    text = _pattern("{weekdays}").sub(_weekdays, _rewritten(text, "before_numbers"))
    text = with_digits(text)
    text = _pattern("{jin}").sub(lambda match: f" {float(match['n']) / 2:g} kg ", text)
    for topic in asked.topics[:1]:
        text = _rewritten(text, f"when_{topic}")
    text = _words_pattern().sub(lambda word: f" {_words()[word[0]]} ", _rewritten(text, "phrases"))
    text = _HAN_RUN.sub(lambda run: f" {run[0]} ", text).replace("&", " and ")
    text = re.sub(" (?=[,.?!;])", "", " ".join(text.split()))
    return Gloss(re.sub("(?<=[,.;]),+", "", text).strip(", "), found)


def completed(answers: Answers, gloss: Gloss, asked: Asked) -> Answers:
    """With the limitations, and with the words that have no gloss: beside those, no yes or no is taken as certain."""
    facts: dict[str, Any] = dict(answers.facts)
    added, missed = {"limitations": list(gloss.limitations)}, []
    unknown = _HAN_RUN.findall(answers.unread)
    for words in (each for each in unknown if len(each) > 1 and not re.search(f"(?:no|or) {each}", gloss.text)):
        is_ailment = _pattern("{ailment}").search(words)
        if is_ailment and "health" in asked.topics:
            added["health_flags"] = ["other_condition"]
        elif is_ailment and "limitations" in asked.topics:
            added["limitations"].append(words)
        elif asked.topics[:1] in (("allergies",), ("allergen",)) and not any(answers.facts.values()):
            added.setdefault("allergies", []).append(words)
        else:
            missed.append(words)
    facts |= {name: list(dict.fromkeys([*facts.get(name, []), *items])) for name, items in added.items() if items}
    is_doubtful = (unknown and answers.verdict == "yes") or (missed and answers.verdict == "no")
    if is_doubtful:
        facts = {name: value for name, value in facts.items() if value != []}
    verdict = "unsure" if is_doubtful else answers.verdict
    return replace(answers, facts=facts, verdict=verdict, missed=tuple(missed[:_MOST_MISSED]))


@cache
def food_names() -> dict[str, str]:
    """By the English name under which each is stored."""
    return {english: spellings.split("|")[0] for english, spellings in _data()["foods"].items()}


def english_foods(name: str) -> list[str]:
    """By its whole name first, since 土豆 is no bean and 鱿鱼 no fish. An unknown one stays as it is."""
    foods = _spellings("foods")
    source = _pattern("{food_form}").sub("", name)
    if whole := foods.get(name) or foods.get(source):
        return [whole]
    kinds = _pattern("{food_kinds}").search(source)
    return [foods[kind] for kind in kinds[0]] if kinds else [name]


def _weekdays(match: re.Match[str]) -> str:
    if match["last"]:
        return f" {_DAY_NAMES[match['days'][0]]} to {_DAY_NAMES[match['last']]} "
    return f" {' and '.join(_DAY_NAMES[day] for day in match['days'] if day in _DAY_NAMES)} "


def _rewritten(text: str, table: str) -> str:
    for source, replacement in _data().get(table, {}).items():
        text = _pattern(source).sub(replacement, text)
    return text


@cache
def _pattern(source: str) -> re.Pattern[str]:
    macros = _data()["macros"] | {"food": "|".join(_longest_first(_spellings("foods")))}
    while _MACRO.search(source):
        source = _MACRO.sub(lambda name: f"(?:{macros[name[1]]})", source)
    return re.compile(source)


@cache
def _words() -> dict[str, str]:
    return _spellings("words") | _spellings("foods")


@cache
def _words_pattern() -> re.Pattern[str]:
    return re.compile("|".join(_longest_first(_words())))


def _spellings(table: str) -> dict[str, str]:
    return {word: english for english, spellings in _data()[table].items() for word in spellings.split("|")}


def _longest_first(words: dict[str, str]) -> list[str]:
    return sorted(words, key=len, reverse=True)


def _data() -> dict[str, Any]:
    return load("zh", "interview")
