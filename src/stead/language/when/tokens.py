"""Cuts text into tokens, and reads the numbers and free words that a grammar can ask for."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from stead.language.lexicon import load
from stead.language.numbers import find_numbers, number_at_start

# A title in 《》 is one token, so that no time is read inside it.
_TOKEN = re.compile(r"《[^《》]{1,40}》|[A-Za-zÀ-ɏ]+|[0-9]+|\S")
_PLAIN = str.maketrans("０１２３４５６７８９：／－–—−～’，（）＋．", "0123456789:/----~',()+.")
_NUMBER_WORDS: dict[str, int] = load("en", "numbers")["small"]
_NUMERALS = frozenset(load("zh", "numbers")["digits"]) | {"十", "百"}
_LONGEST_NUMBER_TOKENS = 7
NUMBER, WORD = "<number>", "<word>"
"""The kinds of token."""
NUMBER_GOES_ON = frozenset({NUMBER, "-", ".", ",", "and", "point", "hundred", "thousand", "dozen", *"½¼¾千万点"})
"""What can be the second token of a number."""
_GOES_ON = frozenset({".", ",", "and", "½"})


class Token(NamedTuple):
    word: str
    """In lower case, with its spelling mended."""
    typed: str
    start: int
    end: int
    is_glued: bool
    """No space comes before it."""

    @property
    def is_digits(self) -> bool:
        return self.word.isascii() and self.word.isdigit()

    @property
    def is_numeral(self) -> bool:
        return self.word in _NUMERALS


Terminal = Callable[[Sequence[Token], int], Iterator[tuple[int, float | str]]]
"""Given a position, yields each position that it can reach and the value that it read on the way."""


def tokenize(text: str, mend: Callable[[str], str] = str) -> list[Token]:
    tokens: list[Token] = []
    reached = -1
    for match in _TOKEN.finditer(text if text.isascii() else text.translate(_PLAIN)):
        start, end = match.span()
        tokens.append(Token(mend(match[0].lower()), match[0], start, end, start == reached))
        reached = end
    return tokens


def kind_of(token: Token) -> str:
    """The class under which a grammar files the terminals that can start with this token."""
    return NUMBER if token.word in _NUMBER_WORDS or token.word in _NUMERALS or token.is_digits else WORD


def _digits(shape: str) -> Callable[[Sequence[Token], int], Iterator[tuple[int, float]]]:
    pattern = re.compile(shape)

    def read(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, float]]:
        if pattern.fullmatch(tokens[at].word):
            yield at + 1, int(tokens[at].word)

    return read


_any_digits = _digits("[0-9]{1,4}")


def _written(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, float]]:
    """The longest number that starts here, in any spelling."""
    text, ends = "", {}
    for index, token in enumerate(tokens[at : at + _LONGEST_NUMBER_TOKENS], at):
        text += token.word if token.is_glued or not text else f" {token.word}"
        ends[len(text)] = index + 1
    if (number := number_at_start(text)) and number.end in ends:
        yield ends[number.end], number.value


def _spelled(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, float]]:
    if tokens[at].is_numeral:
        end = at + 1
        while end < min(len(tokens), at + _LONGEST_NUMBER_TOKENS) and tokens[end].is_numeral:
            end += 1
        for number in find_numbers("".join(token.word for token in tokens[at:end])):
            yield end, int(number.value)
    elif tokens[at].word in _NUMBER_WORDS:
        yield from ((end, int(value)) for end, value in _written(tokens, at) if value.is_integer())
        yield at + 1, _NUMBER_WORDS[tokens[at].word]


def _numeral(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, float]]:
    if tokens[at].is_numeral:
        yield from _spelled(tokens, at)


def _whole(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, float]]:
    yield from _any_digits(tokens, at)
    yield from _spelled(tokens, at)


def _number(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, float]]:
    is_plain = tokens[at].is_digits and (at + 1 == len(tokens) or tokens[at + 1].word not in _GOES_ON)
    if kind_of(tokens[at]) == NUMBER and not is_plain:
        yield from _written(tokens, at)
    yield from _whole(tokens, at)


def _typed(shape: str) -> Terminal:
    pattern = re.compile(shape)

    def read(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, str]]:
        if pattern.fullmatch(tokens[at].typed):
            yield at + 1, tokens[at].typed

    return read


NUMBER_TERMINALS: dict[str, Terminal] = {
    "digits": _any_digits,
    "two_digits": _digits("[0-9]{2}"),
    "padded": _digits("0[0-9]"),
    "military": _digits("[012]?[0-9][0-5][0-9]"),
    "padded_military": _digits("0[0-9][0-5][0-9]"),
    "eight_digits": _digits("(?:19|20)[0-9]{2}(?:0[1-9]|1[0-2])[0-3][0-9]"),
    "numeral": _numeral,
    "spelled": _spelled,
    "whole": _whole,
    "number": _number,
}
WORD_TERMINALS: dict[str, Terminal] = {
    "word": _typed("[A-Za-zÀ-ɏ]+"),
    "name": _typed("[A-Z][a-zÀ-ɏ]+"),
    "han": _typed("[\u3400-\u9fff]"),
    "zone_letters": _typed("[A-Z][SD]T|[A-Z]{2}DT"),
}
TERMINALS = NUMBER_TERMINALS | WORD_TERMINALS
LONG_TERMINALS = frozenset({"numeral", "spelled", "whole", "number"})
"""Those that can read more than one token."""
