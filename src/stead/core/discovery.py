"""Gathers what the modules of a package offer, so that adding a subject is adding a file."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any


def gathered(package: str, name: str) -> dict[str, Any]:
    """The union of the mappings called `name` in the package's modules."""
    modules = [import_module(f"{package}.{each.name}") for each in iter_modules(import_module(package).__path__)]
    return {key: value for module in modules for key, value in getattr(module, name, {}).items()}
