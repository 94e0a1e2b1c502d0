"""What the modules of `commands` add their commands to."""

import typer

app = typer.Typer(
    help="A fitness and habit coach that you host yourself and talk to.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
plans = typer.Typer(no_args_is_help=True, help="Print a plan. It needs no account, and stores nothing.")
users = typer.Typer(no_args_is_help=True, help="Manage the accounts in the local data.")
app.add_typer(plans, name="plan")
app.add_typer(users, name="user")
