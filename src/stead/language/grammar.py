"""A language's named patterns, from the files in `<lang>/reader/`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from stead.language.lexicon import Lang, load
from stead.language.when.effort import spend_on_patterns

_FILES = ("phrases", "clauses", "logging", "creating", "managing", "queries", "talk", "tracking", "coaching")
_REFERENCE = re.compile(r"\{([a-z_]+)\}")
_MOST_TRIMS = 12


@dataclass(frozen=True)
class Grammar:
    """Each method takes a rule's name, and tries its alternatives in the order written."""

    lang: Lang

    def each_full(self, rule: str, text: str) -> Iterator[re.Match[str]]:
        return (match for pattern in self._patterns(rule, text) if (match := pattern.fullmatch(text)))

    def full(self, rule: str, text: str) -> re.Match[str] | None:
        for pattern in self._patterns(rule, text):
            if match := pattern.fullmatch(text):
                return match
        return None

    def start(self, rule: str, text: str) -> re.Match[str] | None:
        for pattern in self._patterns(rule, text):
            if match := pattern.match(text):
                return match
        return None

    def find(self, rule: str, text: str) -> re.Match[str] | None:
        for pattern in self._patterns(rule, text):
            if match := pattern.search(text):
                return match
        return None

    def find_all(self, rule: str, text: str) -> list[re.Match[str]]:
        return [match for pattern in self._patterns(rule, text) for match in pattern.finditer(text)]

    def split(self, rule: str, text: str) -> list[str]:
        pieces = [text]
        for pattern in self._patterns(rule, text):
            pieces = [part for piece in pieces for part in pattern.split(piece)]
        return [piece.strip() for piece in pieces if piece.strip()]

    def without(self, rule: str, text: str) -> str:
        for pattern in self._patterns(rule, text):
            text = pattern.sub(self.space, text)
        return squeezed(text)

    def trim(self, text: str, first: str | None, last: str | None = None) -> str:
        """The text less whatever `first` matches at its start and `last` finds at its end, again and again."""
        text = text.strip()
        for _ in range(_MOST_TRIMS):
            if first and (match := self.start(first, text)) and match.end():
                text = text[match.end() :].strip()
            elif last and (match := self.find(last, text)):
                text = text[: match.start()].strip()
            else:
                break
        return text

    def _patterns(self, rule: str, text: str) -> tuple[re.Pattern[str], ...]:
        patterns = _compiled(self.lang, rule)
        spend_on_patterns(len(patterns), text)
        return patterns

    def say(self, key: str, **values: object) -> str:
        return str(load(self.lang, "reader/wording")[key]).format(**values)

    @property
    def space(self) -> str:
        """What stands between two words."""
        return str(load(self.lang, "reader/words")["script"]["space"])


def squeezed(text: str) -> str:
    return " ".join(text.split())


def part(match: re.Match[str], name: str) -> str:
    """A named group that only some of a rule's alternatives have."""
    return match.groupdict().get(name) or ""


@cache
def rules(lang: Lang) -> dict[str, list[str]]:
    return {name: patterns for file in _FILES for name, patterns in load(lang, f"reader/{file}").items()}


def compiled(table: Mapping[str, list[str]], rule: str) -> tuple[re.Pattern[str], ...]:
    """A rule's alternatives, in which `{name}` stands for another rule of the table."""

    def expanded(pattern: str) -> str:
        return _REFERENCE.sub(lambda used: f"(?:{'|'.join(map(expanded, table[used[1]])) or '(?!)'})", pattern)

    return tuple(re.compile(expanded(pattern), re.IGNORECASE | re.DOTALL) for pattern in table[rule])


@cache
def _compiled(lang: Lang, rule: str) -> tuple[re.Pattern[str], ...]:
    return compiled(rules(lang), rule)
