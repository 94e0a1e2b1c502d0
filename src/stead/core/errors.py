"""Errors that a user can act on. The server maps each class to an HTTP status."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from typing import Self

_SHOWN_LENGTH = 60


@dataclass(frozen=True)
class Fault:
    """One broken rule. The message names the value at fault and the rule; `field` is snake_case."""

    code: str
    message: str
    field: str | None = None


class SteadError(Exception):
    """One or more faults. The first gives the error its code."""

    def __init__(self, code: str, message: str, field: str | None = None, *, entity_name: str | None = None) -> None:
        super().__init__(message)
        self.faults: tuple[Fault, ...] = (Fault(code, message, field),)
        self.entity_name = entity_name

    @classmethod
    def of(cls, faults: Sequence[Fault]) -> Self:
        error = cls(faults[0].code, faults[0].message, faults[0].field)
        error.faults = tuple(faults)
        return error

    @property
    def code(self) -> str:
        return self.faults[0].code

    @property
    def field(self) -> str | None:
        return self.faults[0].field

    def __str__(self) -> str:
        return " ".join(fault.message for fault in self.faults)


class InvalidError(SteadError):
    """The input breaks a rule."""


class NotFoundError(SteadError):
    """There is no such thing, or it belongs to someone else."""


class ConflictError(SteadError):
    """The input is fine, but the stored state does not allow it."""


class NotReadyError(SteadError):
    """Something else has to be done first."""


class UnauthenticatedError(SteadError):
    """The caller is unknown."""


class ForbiddenError(SteadError):
    """The caller is known, and may not do this."""


class ThrottledError(SteadError):
    """Too many attempts."""

    retry_after_seconds = 60

    @classmethod
    def for_wait(cls, rule: str, wait: timedelta, code: str = "RATE_LIMITED") -> Self:
        seconds = max(1, ceil(wait.total_seconds()))
        when = f"{seconds} s" if seconds < 120 else f"{ceil(seconds / 60)} minutes"
        error = cls(code, f"{rule} Try again in {when}.")
        error.retry_after_seconds = seconds
        return error


class UnavailableError(SteadError):
    """Something that the server depends on does not work just now."""


class TooLargeError(SteadError):
    """The request is over a size limit."""


class SetupError(Exception):
    """The installation cannot start as configured. The message says what to change."""


def shown(value: object) -> str:
    """A value as an error message quotes it: short, with control characters escaped."""
    text = repr(value)
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}…"
