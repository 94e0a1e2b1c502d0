"""The conversation in a terminal, with a coach that is either local or on a server."""

import contextlib
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import typer
import tzlocal

from stead.core.errors import InvalidError

Answer = Mapping[str, Any]

# Users' text must not drive the terminal.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Coach(Protocol):
    """Each method answers what the route of the same purpose does."""

    def open_question(self) -> Answer | None:
        """None when there is no interview to hold: it is complete, or switched off."""

    def interview(self, message: str) -> Answer: ...

    def complete_onboarding(self) -> Answer: ...

    def chat(self, message: str) -> Answer: ...


def device_zone() -> str | None:
    """This computer's IANA zone, if it can tell. Otherwise the profile's applies."""
    try:
        return tzlocal.get_localzone_name()
    except (LookupError, ValueError):
        return None


def converse(coach: Coach, message: str | None) -> None:
    """One message goes to the general assistant. A conversation starts with the interview, until that is complete."""
    if message is not None:
        _say(coach.chat(message)["aiMessage"])
        return
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 - importing it gives `input` line editing
    question = coach.open_question()
    is_interviewing = question is not None and _go_on(coach, question)
    typer.secho(f"({'/skip leaves the setup for later, and ' * is_interviewing}/quit ends the conversation.)", dim=True)
    while (line := _listen()) != "/quit":
        try:
            if line == "/skip":
                is_interviewing = False
            elif line and is_interviewing:
                is_interviewing = _go_on(coach, coach.interview(line))
            elif line:
                answer = coach.chat(line)
                _say(answer["aiMessage"], answer["quickReplies"])
        except InvalidError as error:
            typer.echo(str(error), err=True)


def _go_on(coach: Coach, answer: Answer) -> bool:
    """Show an agent's turn, and say whether the interview goes on."""
    _say(answer["message"], answer["quick_replies"])
    if answer["next_action"] != "complete_onboarding":
        return True
    _say(coach.complete_onboarding()["message"])
    return False


def _listen() -> str:
    try:
        return input("\n> ").strip()
    except (EOFError, KeyboardInterrupt):
        return "/quit"


def _say(text: str, quick_replies: Sequence[str] = ()) -> None:
    typer.echo(_CONTROL.sub("", text))
    if quick_replies:
        typer.secho(_CONTROL.sub("", " ".join(f"[{reply}]" for reply in quick_replies)), fg="cyan")
