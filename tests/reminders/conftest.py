import pytest

from stead.reminders import outbox
from tests.reminders.receiver import receiving


@pytest.fixture
def receiver():
    with receiving() as running:
        yield running


@pytest.fixture
def listening(api, receiver):
    """A user whose reminders go to the receiver."""
    api.do("AddNotificationChannel", url=receiver.address)
    return api


@pytest.fixture
def at(http, set_now, receiver):
    """Moves the clock, does the reminder work that is due, and returns the titles that arrived."""

    def run(instant):
        set_now(instant)
        before, services = len(receiver.requests), http.app.state.services
        outbox.sweep(services)
        while outbox.work_once(services):
            pass
        return receiver.titles[before:]

    return run
