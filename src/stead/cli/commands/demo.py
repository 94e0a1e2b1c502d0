from typing import Annotated

import typer

from stead.cli.failures import reported
from stead.cli.groups import app


@app.command()
def demo(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
) -> None:
    """Serve a throwaway account with four months of history. Your own data is not touched."""
    from stead.cli.demo import run

    with reported():
        run(host, port)
