"""Fits the calendar classifier to `training.toml`, and writes its weights: python -m benchmarks.language.train"""

import json
import random
from collections import Counter
from pathlib import Path

from benchmarks.language.cases import NOW, ZONE, load_batch
from stead.language import events
from stead.language.events.classifier import INTENTS, WEIGHTS_FILE, Weights, chances, features
from stead.language.events.reading import bare_request
from stead.language.events.said import take_apart
from stead.language.readings import World

Example = tuple[list[str], str]

_FOLDS, _EPOCHS = 5, 40
_RATE, _DECAY, _DROPOUT = 0.15, 0.004, 0.2


def examples() -> list[Example]:
    world = World(NOW, ZONE, NOW.date())
    cases = load_batch(Path(__file__).with_name("training.toml"))
    return [(features(take_apart(bare_request(case.message), world)), case.expected) for case in cases]


def fit(given: list[Example]) -> Weights:
    """Logistic regression by stochastic gradient descent. Leaving features out at random stops any one deciding."""
    counts = Counter(feature for found, _ in given for feature in found)
    weights = {feature: [0.0] * len(INTENTS) for feature, count in counts.items() if count > 1 or " " not in feature}
    chance = random.Random(0)
    for epoch in range(_EPOCHS):
        rate = _RATE * (1 - epoch / _EPOCHS)
        for found, intent in chance.sample(given, len(given)):
            kept = [feature for feature in found if feature in weights and chance.random() > _DROPOUT]
            for at, predicted in enumerate(chances(kept, weights)):
                error = predicted - (INTENTS[at] == intent)
                for feature in kept:
                    weights[feature][at] -= rate * (error + _DECAY * weights[feature][at])
    return weights


def main() -> None:
    given = examples()
    right = 0
    for fold in range(_FOLDS):
        weights = fit([each for at, each in enumerate(given) if at % _FOLDS != fold])
        for found, intent in given[fold::_FOLDS]:
            odds = chances(found, weights)
            right += INTENTS[odds.index(max(odds))] == intent
    rows = [
        f"{json.dumps(feature, ensure_ascii=False)}: {[round(weight, 2) for weight in row]}"
        for feature, row in sorted(fit(given).items())
    ]
    Path(events.__file__).with_name(WEIGHTS_FILE).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    print(f"{len(rows)} features. In {_FOLDS}-fold cross-validation, {right} of {len(given)} sentences are right.")


if __name__ == "__main__":
    main()
