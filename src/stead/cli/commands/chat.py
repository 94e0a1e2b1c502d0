from typing import Annotated

import typer

from stead.cli.failures import reported
from stead.cli.groups import app


@app.command()
def chat(
    message: Annotated[str | None, typer.Argument(help="Say this and exit. Without it, hold a conversation.")] = None,
    server: Annotated[str | None, typer.Option(help="A server's address, instead of the local data.")] = None,
    token: Annotated[str | None, typer.Option(envvar="STEAD_TOKEN", help="A token for --server.")] = None,
    user: Annotated[str | None, typer.Option(help="The account's email, where there is a choice.")] = None,
) -> None:
    """Talk to the coach in the terminal."""
    from stead.cli.conversation import converse

    with reported():
        if server:
            from stead.cli.remote import remote_coach

            connection = remote_coach(server, token, user)
        else:
            from stead.cli.local import local_coach

            connection = local_coach(user)
        with connection as coach:
            converse(coach, message)
