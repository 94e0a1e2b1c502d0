import pytest

from tests.onboarding.plans import remember_plans


@pytest.fixture(autouse=True)
def _quick_plans(monkeypatch):
    remember_plans(monkeypatch)
