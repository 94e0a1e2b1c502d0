"""Assembles the features. Each is a package whose `tables`, `actions` and `routes` modules are picked up by name."""

import logging
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from stead.core import receipts
from stead.core.actions import Registry
from stead.core.clock import Clock
from stead.core.database import Database
from stead.core.errors import SetupError
from stead.core.services import Services
from stead.core.settings import Settings
from stead.migrations.upgrade import upgrade
from stead.server.shapes import SHAPES

logger = logging.getLogger(__name__)

FEATURES = (
    *("accounts", "profile", "habits", "strength", "nutrition", "vertical", "calendar"),
    *("coach", "coach.climbing", "coach.training", "coach.eating", "coach.review"),
    *("onboarding", "reminders", "transfer", "chat", "mcp"),
)


def feature_modules(name: str) -> Iterator[ModuleType]:
    for feature in FEATURES:
        if find_spec(f"stead.{feature}.{name}"):
            yield import_module(f"stead.{feature}.{name}")


def build_registry() -> Registry:
    # The journal follows foreign keys, so it has to know every table, also those that no action imports.
    list(feature_modules("tables"))
    return Registry(spec for module in (receipts, *feature_modules("actions")) for spec in module.ACTIONS)


def open_services(settings: Settings) -> Services:
    """Open and migrate the database. The caller closes it."""
    if settings.fake_now:
        logger.warning("STEAD_FAKE_NOW is set: the clock starts at %s", settings.fake_now.isoformat())
    database = Database(settings)
    try:
        upgrade(database)
    except SetupError:
        database.close()
        raise
    return Services(settings, Clock(settings.fake_now), database, build_registry(), SHAPES)
