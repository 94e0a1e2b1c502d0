"""The `stead` command."""

from importlib import import_module
from pkgutil import iter_modules

from stead.cli import commands
from stead.cli.groups import app

__all__ = ["app"]

for module in iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{module.name}")
