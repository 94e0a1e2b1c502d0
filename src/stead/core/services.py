"""What a running Stead holds, and a user's handle on it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self, TypeVar
from uuid import UUID

import sqlalchemy as sa

from stead.core import zones
from stead.core.actions import Registry
from stead.core.clock import Clock
from stead.core.database import Database
from stead.core.errors import ThrottledError, UnauthenticatedError
from stead.core.fields import ClientTime
from stead.core.metrics import observe_write
from stead.core.runner import Batch
from stead.core.scope import Scope, User
from stead.core.settings import Settings
from stead.core.slow_work import SlowWork, WorkPending
from stead.core.tables import Shapes, users

T = TypeVar("T")

_LOCK_USER = users.update().where(users.c.id == sa.bindparam("user")).values(revision=users.c.revision + 1)
_LOCK_AND_COUNT = _LOCK_USER.values(
    write_minute=sa.bindparam("minute"),
    minute_writes=sa.case((users.c.write_minute == sa.bindparam("minute"), users.c.minute_writes + 1), else_=1),
).returning(users.c.minute_writes)
WRITES_PER_MINUTE = 3000


def lock_user(connection: sa.Connection, user_id: UUID) -> None:
    if not connection.execute(_LOCK_USER, {"user": user_id}).rowcount:
        raise _account_gone()


def _account_gone() -> UnauthenticatedError:
    return UnauthenticatedError("UNAUTHENTICATED", "This account no longer exists.")


@dataclass(frozen=True)
class Services:
    settings: Settings
    clock: Clock
    database: Database
    registry: Registry
    shapes: Shapes


@dataclass(frozen=True)
class Actor:
    """One user on one device."""

    services: Services
    user: User
    device_zone: object = None

    def at(self, client_time: ClientTime | None) -> Self:
        """The same user, on the device that sent `client_time`."""
        return self if client_time is None else replace(self, device_zone=client_time.device_timezone)

    @contextmanager
    def read(self) -> Iterator[Scope]:
        with self.services.database.read() as connection:
            yield self._scope(connection)

    def write(self, work: Callable[[Batch], T]) -> T:
        """Run `work` in one transaction that holds this user's lock, commit, and only then return.

        `work` may run more than once (see `slow_work`), so it has no effects outside the database.
        """
        prepared, began = SlowWork(), time.perf_counter()
        while True:
            batch = None
            try:
                with self.services.database.write() as connection:
                    self._take_turn(connection)
                    batch = Batch(self._scope(connection), self.services.registry, prepared)
                    result = work(batch)
            except WorkPending as pending:
                pending.perform()
            except Exception:
                observe_write(batch.attempts if batch else (), time.perf_counter() - began, committed=False)
                raise
            else:
                observe_write(batch.attempts, time.perf_counter() - began, committed=True)
                return result

    def _take_turn(self, connection: sa.Connection) -> None:
        """Lock the user. The same statement counts the write, so the rate limit costs nothing more."""
        minute, second = divmod(int(self.services.clock.now().timestamp()), 60)
        writes = connection.scalar(_LOCK_AND_COUNT, {"user": self.user.id, "minute": minute})
        if writes is None:
            raise _account_gone()
        if writes > WRITES_PER_MINUTE and self.services.settings.rate_limits:
            rule = f"The limit is {WRITES_PER_MINUTE:,} writes a minute."
            raise ThrottledError.for_wait(rule, timedelta(seconds=60 - second))

    def _scope(self, connection: sa.Connection) -> Scope:
        zone = zones.effective_zone(device=self.device_zone, profile=self.user.timezone)
        return Scope(connection, self.user, self.services.clock.now(), zone, self.services.settings)
