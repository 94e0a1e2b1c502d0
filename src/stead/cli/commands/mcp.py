from typing import Annotated

import typer

from stead.cli.failures import reported
from stead.cli.groups import app


@app.command()
def mcp(
    user: Annotated[str | None, typer.Option(help="The account's email, where there is a choice.")] = None,
    token: Annotated[str | None, typer.Option(envvar="STEAD_TOKEN", help="Act as this token's account.")] = None,
    read_only: Annotated[bool, typer.Option("--read-only", help="Offer no tool that writes.")] = False,
) -> None:
    """Offer the local data to an MCP client, over stdio."""
    from stead.cli.mcp import run

    with reported():
        run(user, token, read_only=read_only)
