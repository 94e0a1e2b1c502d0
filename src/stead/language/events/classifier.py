"""A small linear classifier of what a sentence asks of the calendar. benchmarks/language/train.py fits its weights."""

import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

from stead.language.events.said import MARK, Said
from stead.language.events.words import find
from stead.language.habits.words import stem

INTENTS = ("set", "query", "remove", "other")
WEIGHTS_FILE = "classifier.json"

Weights = Mapping[str, Sequence[float]]
"""For each feature, what it adds to each intent's score."""

_WORD = re.compile(rf"[a-z]+|[\u3400-\u9fff{MARK}?]")
_KINDS_OF_WORD = ("calendar_noun", "event_noun", "off_topic", "coaching", "question", "unsure", "adding", "removing")


def features(said: Said) -> list[str]:
    """Words, pairs of words, and pairs of the kinds of word that the grammar knows."""
    words = [stem(word) for word in _WORD.findall(re.sub("['’]", "", said.rest.lower()))]
    kinds = [f"<{name}>" for name in _KINDS_OF_WORD if find(name, said.rest)]
    kinds += ["<day>"] * said.has_day + ["<clock>"] * (said.when.clock is not None)
    pairs = [" ".join(pair) for pair in pairwise(["^", *words, "$"])]
    together = [f"{one} {other}" for at, one in enumerate(kinds) for other in kinds[at + 1 :]]
    return list(dict.fromkeys(["<any>", *words, *pairs, *kinds, *together]))


def chances(found: Iterable[str], weights: Weights) -> list[float]:
    """Of each intent, in order."""
    rows = [weights[feature] for feature in found if feature in weights]
    scores = [sum(row[at] for row in rows) for at in range(len(INTENTS))]
    odds = [math.exp(score - max(scores)) for score in scores]
    return [each / sum(odds) for each in odds]


def classify(said: Said) -> tuple[str, float]:
    """The likeliest intent, and its chance."""
    return max(zip(INTENTS, chances(features(said), _weights()), strict=True), key=lambda each: each[1])


@cache
def _weights() -> Weights:
    weights: Weights = json.loads(files("stead.language.events").joinpath(WEIGHTS_FILE).read_text(encoding="utf-8"))
    return weights
