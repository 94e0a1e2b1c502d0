"""What the runner and the model adapter count, for Prometheus. No label holds anything that a user wrote."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from prometheus_client import Counter, Histogram

INTERNAL_ERROR = "INTERNAL_ERROR"

ACTIONS = Counter("stead_actions", "Actions run.", ["type", "status"])
VALIDATION_ERRORS = Counter("stead_validation_errors", "Requests and actions refused as invalid.", ["code"])
ROLLBACKS = Counter("stead_rollbacks", "Writes rolled back: one action, or a whole transaction.", ["scope"])
MODEL_SECONDS = Histogram(
    "stead_model_duration_seconds", "Calls to the model.", ["outcome"], buckets=(0.25, 0.5, 1, 2, 4, 8, 15, 30, 60)
)


@dataclass(frozen=True)
class Attempt:
    """How one action went. A replay of a known key is none."""

    type: str
    status: str
    code: str | None = None
    created_in: frozenset[str] = frozenset()
    """The tables in which it made rows."""
    is_invalid: bool = False


listeners: list[Callable[[Attempt, float], None]] = []
"""Each hears of every attempt, with the seconds that its whole write took."""


def observe_model(seconds: float, outcome: str) -> None:
    MODEL_SECONDS.labels(outcome).observe(seconds)


def observe_write(attempts: Sequence[Attempt], seconds: float, *, committed: bool) -> None:
    if not committed:
        ROLLBACKS.labels("transaction").inc()
        attempts = [each if each.code else Attempt(each.type, "Failed", INTERNAL_ERROR) for each in attempts]
    for attempt in attempts:
        ACTIONS.labels(attempt.type, attempt.status).inc()
        if attempt.code and committed:
            ROLLBACKS.labels("action").inc()
        # One that fails its whole request is counted with the problem document.
        if attempt.is_invalid and committed:
            VALIDATION_ERRORS.labels(attempt.code).inc()
        for listener in listeners:
            listener(attempt, seconds)
