"""How long each stage of a turn took. Only names and figures are logged, never what anyone said."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from stead.core.metrics import observe_model

logger = logging.getLogger(__name__)


class Stages:
    def __init__(self) -> None:
        self._ms: dict[str, float] = {}

    @contextmanager
    def timed(self, name: str) -> Iterator[None]:
        started = time.perf_counter()
        try:
            yield
        finally:
            self._ms[name] = (time.perf_counter() - started) * 1000

    def log(self, agent: str, outcome: str) -> None:
        if "model" in self._ms:
            observe_model(self._ms["model"] / 1000, outcome)
        fields = {"agent": agent, "outcome": outcome} | {f"{name}_ms": round(ms) for name, ms in self._ms.items()}
        text = " ".join(f"{name}={value}" for name, value in fields.items())
        logger.info("turn %s", text, extra={"fields": fields})
