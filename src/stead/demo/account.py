"""Lives through four months, one day at a time and by the ordinary actions, so that every figure is the product's."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from random import Random

from stead.accounts import users
from stead.core import zones
from stead.core.runner import Batch
from stead.core.services import Actor, Services
from stead.demo import logs, setting_up
from stead.demo.setting_up import Call

EMAIL = "demo@example.com"
_CLIMBING_DAYS = 42


def create(services: Services, password: str, zone: str, days: int = 112) -> None:
    """The history ends at the clock's present moment. It is the same for the same date."""
    now, random = services.clock.now(), Random(7)
    today = zones.local_day(now, zone)
    start = today - timedelta(days=days + today.weekday())
    services.clock.set(_evening(start, zone))
    registration = users.Registration.parse({"email": EMAIL, "password": password, "timezone": zone})
    actor = Actor(services, users.register(services, registration, by_operator=True))
    _run(actor, [*setting_up.ONBOARDING, *setting_up.HABITS, *setting_up.events(start, today, zone)])
    for day in _dates(start, today):
        services.clock.set(_evening(day, zone))
        if day == start + timedelta(days=max(0, days - _CLIMBING_DAYS)):
            _run(actor, [setting_up.VERTICAL_PLAN])
        with actor.read() as scope:
            calls = list(logs.whole_day(scope, random, (day - start).days))
        _run(actor, calls)
    services.clock.set(now)
    _run(actor, list(logs.morning(random, (today - start).days)))


def _run(actor: Actor, calls: Sequence[Call]) -> None:
    def work(batch: Batch) -> None:
        for name, fields in calls:
            batch.require(actor.services.registry.find(name).model.parse(fields))

    actor.write(work)


def _evening(day: date, zone: str) -> datetime:
    return zones.resolve(datetime.combine(day, time(21)), zone)


def _dates(first: date, end: date) -> Iterator[date]:
    return (first + timedelta(days=offset) for offset in range((end - first).days))
