"""Builds one grammar from every language's rules, so that a message may mix them, and runs it along a text."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeVar, get_args

from rapidfuzz.distance import OSA

from stead.language.lexicon import Lang, load
from stead.language.when.effort import current_effort
from stead.language.when.grammar import Grammar, Parts
from stead.language.when.parser import Parser
from stead.language.when.places import place_rules
from stead.language.when.tokens import Token, tokenize

T = TypeVar("T")

_SHORTEST_WITH_TYPO = 6
_STEPS_TO_RESOLVE = 20
_JOINERS = frozenset(".:/")


@cache
def time_grammar() -> Grammar:
    rules: defaultdict[str, list[str]] = defaultdict(list, place_rules())
    for lang in get_args(Lang):
        for source in ("when", "when_repeats", "zones"):
            data = load(lang, source)
            for name, patterns in data.get("rules", {}).items():
                rules[name] += [patterns] if isinstance(patterns, str) else patterns
            for name, table in data.get("values", {}).items():
                rules[name] += [
                    f"{words} {{value={value}}}" for spellings, value in table.items() for words in spellings.split("|")
                ]
    return Grammar(rules)


@cache
def _respellings() -> dict[str, str]:
    return {typed: word for lang in get_args(Lang) for typed, word in load(lang, "when")["spelling"]["short"].items()}


def _mend(word: str) -> str:
    if len(word) < _SHORTEST_WITH_TYPO or word in _respellings() or word in time_grammar().words:
        return _respellings().get(word, word)
    # One slip leaves either the first or the last letter in place.
    alike = (each for each in load("en", "when")["spelling"]["long"] if each[0] == word[0] or each[-1] == word[-1])
    return next((each for each in alike if OSA.distance(word, each, score_cutoff=1) <= 1), word)


def _parser(text: str) -> Parser:
    effort = current_effort()
    if text not in effort.parsers:
        effort.parsers[text] = Parser(time_grammar(), tokenize(text, _mend), effort.spend)
        effort.spend(len(effort.parsers[text].tokens))
    return effort.parsers[text]


def scan(text: str, rule: str, make: Callable[[int, int, Parts], T | None]) -> Iterator[T]:
    """From left to right, the longest match of the rule that `make` accepts, given its span in the text."""
    parser = _parser(text)
    tokens, reached = parser.tokens, 0
    starts = parser.starts(rule)
    current_effort().spend(len(starts))
    for at in starts:
        if at < reached or _is_inside_word(tokens, at):
            continue
        for end, parts in parser.longest_first(rule, at):
            if end > at and not _is_inside_word(tokens, end, is_end=True):
                current_effort().spend(_STEPS_TO_RESOLVE)
                made = make(tokens[at].start, tokens[end - 1].end, parts)
                if made is not None:
                    yield made
                    reached = end
                    break


def _is_inside_word(tokens: Sequence[Token], at: int, *, is_end: bool = False) -> bool:
    """Whether a cut before this token would split something such as 3x8, 5k, 2.75 or $12."""
    if not 0 < at < len(tokens) or not tokens[at].is_glued:
        return False
    left, right = tokens[at - 1], tokens[at]
    if left.is_numeral and right.is_numeral:
        return not is_end
    if (both := left.word + right.word).isascii() and both.isalnum():
        return True
    if right.is_digits and left.word in _JOINERS:
        return at > 1 and left.is_glued and tokens[at - 2].is_digits
    if left.is_digits and right.word in _JOINERS:
        return at + 1 < len(tokens) and tokens[at + 1].is_glued and tokens[at + 1].is_digits
    return right.is_digits and left.word in "$£€#"
