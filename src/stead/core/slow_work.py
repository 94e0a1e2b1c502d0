"""Keeps slow work, such as solving a meal plan, out of write transactions.

A handler asks for a result by function and inputs. If it is not ready, the runner rolls back, does the work with no
lock held, and runs the transaction again. The inputs are the key, so work whose inputs have changed is done afresh.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from pydantic import BaseModel

Inputs = TypeVar("Inputs", bound=BaseModel)
T = TypeVar("T")


class WorkPending(BaseException):
    """Control flow for the runner. Not an `Exception`, so that no handler mistakes it for a failure."""

    def __init__(self, perform: Callable[[], None]) -> None:
        self.perform = perform


class SlowWork:
    def __init__(self) -> None:
        self._done: dict[tuple[object, str], Any] = {}

    def __call__(self, work: Callable[[Inputs], T], inputs: Inputs) -> T:
        """`work(inputs)`, done outside the transaction. `work` is a pure, module-level function."""
        key = (work, inputs.model_dump_json())

        def perform() -> None:
            try:
                self._done[key] = work(inputs)
            except Exception as error:  # noqa: BLE001 - raised again below, inside the action that asked
                self._done[key] = error

        if key not in self._done:
            raise WorkPending(perform)
        if isinstance(result := self._done[key], Exception):
            raise result
        return cast(T, result)
