from collections.abc import Iterator
from contextlib import contextmanager

import typer

from stead.core.errors import SetupError, SteadError


@contextmanager
def reported() -> Iterator[None]:
    """Turn an error that the user can act on into one message and exit status 1."""
    try:
        yield
    except (SetupError, SteadError) as error:
        typer.echo(f"stead: {error}", err=True)
        raise typer.Exit(1) from None
