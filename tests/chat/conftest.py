import pytest


@pytest.fixture
def with_habits(api):
    """The user, with daily habits since the start of the month."""
    for title in ("Exercise", "Meditation", "Running", "Reading"):
        api.do("CreateHabit", title=title, frequencyUnit="Day", dueDate="2026-03-01")
    return api
