"""The one place that asks what time it is."""

from datetime import UTC, datetime, timedelta


class Clock:
    """The real clock, or one that starts at a given instant and runs on."""

    def __init__(self, start: datetime | None = None) -> None:
        self._shift = timedelta()
        if start is not None:
            self.set(start)

    def set(self, instant: datetime) -> None:
        self._shift = instant - datetime.now(UTC)

    def now(self) -> datetime:
        return datetime.now(UTC) + self._shift
