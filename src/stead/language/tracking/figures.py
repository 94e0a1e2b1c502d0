"""Figures with their units, however they were written: "sixty two and a half kilos" is `62.5 kg`."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import get_args

from stead.core.units import KG_PER_POUND, ML_PER_FLUID_OUNCE
from stead.language.grammar import Grammar
from stead.language.lexicon import Lang, load
from stead.language.numbers import find_numbers, with_digits

KILOGRAMS = {"kg": 1.0, "lb": KG_PER_POUND, "jin": 0.5, "st": 14 * KG_PER_POUND}
MILLILITRES = {"ml": 1.0, "cl": 10, "l": 1000, "oz": ML_PER_FLUID_OUNCE, "glass": 250, "pint": 473, "gallon": 3785}
SERVINGS = ("glass", "pint")
"""Their size is only the usual one, and gives way to any that is stated."""
METRES = {"m": 1.0, "km": 1000, "mi": 1609.344, "ft": 0.3048, "yd": 0.9144}
MINUTES = {"h": 60, "min": 1.0, "s": 1 / 60}
STOPWATCH = "stopwatch"
"""The unit of "25:30", whose value is in the larger of its two units, whichever they are."""

FIGURE = "#"
_BLOT = "x"
_HUNDREDS = re.compile(r"\b(?:one|two|three|four|five) $", re.IGNORECASE)
_LONGEST_NUMBER = r"\d{1,9}(?:\.\d{1,9})?"


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: float
    unit: str


@dataclass(frozen=True)
class Figured:
    text: str
    """In lower case, with digits."""
    figures: tuple[Figure, ...]

    def having(self, *units: str) -> list[Figure]:
        return [figure for figure in self.figures if figure.unit in units]

    def before(self, figure: Figure) -> str:
        """The words since the figure before it."""
        return self._gaps[self._places[figure.start]]

    def after(self, figure: Figure) -> str:
        """The words up to the next figure."""
        return self._gaps[self._places[figure.start] + 1]

    @cached_property
    def outline(self) -> str:
        """The text with a mark for each figure."""
        return " ".join(f" {FIGURE} ".join(self._gaps).split())

    @cached_property
    def _gaps(self) -> list[str]:
        edges = [0, *(edge for figure in self.figures for edge in (figure.start, figure.end)), len(self.text)]
        return [self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    @cached_property
    def _places(self) -> dict[int, int]:
        return {figure.start: index for index, figure in enumerate(self.figures)}


@lru_cache(maxsize=256)
def figured(words: str) -> Figured:
    text = _rewritten(words.lower(), "worded")
    if not find_numbers(text):
        return Figured(text, ())
    text = _rewritten(with_digits(text), "digits")
    text = (with_digits(text) if "thousand" in text else text).replace(FIGURE, " ")
    return Figured(text, tuple(map(_figure, _figures().finditer(text))))


def without_measures(words: str, grammar: Grammar) -> str:
    """The words as they stand, with those figures blotted out that could be mistaken for a date or a time.

    Empty if nothing that is left could be one, which spares most reports the time reader.
    """
    numbers = find_numbers(words)
    if not numbers:
        return words
    units = [(number, unit) for number in numbers if (unit := _unit().match(words, number.end))]
    spans = [
        # The "one" of "one eighty pounds" is a number of its own until it is rewritten.
        (
            hundreds.start()
            if (hundreds := _HUNDREDS.search(words, max(0, number.start - 6), number.start))
            else number.start,
            unit.end(),
        )
        for number, unit in units
        if unit.lastgroup not in (*MINUTES, "last")
    ]
    rules = ["not_a_time"] if grammar.find("lifting_figures", words) else []
    has_distance = any(unit.lastgroup in (*METRES, "floors") for _, unit in units)
    if has_distance or (grammar.find("sport", words) and grammar.find("says_done", words)):
        rules.append("time_taken")
    spans += [match.span() for rule in rules for match in grammar.find_all(rule, words)]
    hidden = {at for start, end in spans for at in range(start, end)}
    blotted = "".join(_BLOT if at in hidden else each for at, each in enumerate(words))
    return blotted if not hidden or grammar.find("time_cue", blotted) else ""


def tidy(value: float, places: int = 2) -> float:
    """Rounded, and whole where it can be, so that JSON shows 60 and not 60.0."""
    rounded = round(value, places)
    return int(rounded) if rounded == int(rounded) else rounded


def _figure(match: re.Match[str]) -> Figure:
    if match["sixtieths"]:
        return Figure(*match.span(), float(match["number"]) + int(match["sixtieths"]) / 60, STOPWATCH)
    return Figure(*match.span(), float(match["number"]), "" if match.lastgroup == "number" else str(match.lastgroup))


def _rewritten(text: str, stage: str) -> str:
    for pattern, replacement in _rewrites(stage):
        text = pattern.sub(replacement, text)
    return text


@cache
def _rewrites(stage: str) -> list[tuple[re.Pattern[str], str]]:
    pairs = (pair for lang in get_args(Lang) for pair in load(lang, "reader/measures")[stage])
    return [(re.compile(pattern, re.ASCII), replacement) for pattern, replacement in pairs]


@cache
def _unit() -> re.Pattern[str]:
    spellings: dict[str, list[str]] = {}
    for lang in get_args(Lang):
        for unit, pattern in load(lang, "reader/measures")["units"].items():
            # A Latin unit ends with its word, or at the "x" of 60kgx8.
            ending = r"(?![a-wyz]|x[a-z])" if pattern.isascii() else ""
            spellings.setdefault(unit, []).append(f"(?:{pattern}){ending}")
    # Repetitions come last, since their measure word also starts 个小时.
    units = sorted(spellings, key=lambda unit: unit == "reps")
    return re.compile(f"[ -]?(?:{'|'.join(f'(?P<{unit}>' + '|'.join(spellings[unit]) + ')' for unit in units)})", re.I)


@cache
def _figures() -> re.Pattern[str]:
    return re.compile(rf"(?<!\d)(?P<number>{_LONGEST_NUMBER})(?::(?P<sixtieths>[0-5]\d)|{_unit().pattern})?")
