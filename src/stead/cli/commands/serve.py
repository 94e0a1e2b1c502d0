import gc
from typing import Annotated

import typer

from stead.cli.failures import reported
from stead.cli.groups import app


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="How many server processes to run.")] = 1,
) -> None:
    """Migrate the database, then serve the API and the web app."""
    # Starting makes only objects that last, so looking for garbage among them is wasted, then and later.
    gc.disable()
    from stead.cli.serve import run

    with reported():
        run(host, port, workers)
