"""The coach on a server, over HTTP."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import httpx2
import typer

from stead.cli.conversation import Answer, Coach, device_zone
from stead.core.errors import InvalidError, SetupError, SteadError


class _RemoteCoach:
    def __init__(self, http: httpx2.Client) -> None:
        self._http = http

    def open_question(self) -> Answer | None:
        try:
            question = self.call("GET", "onboarding/prompt")
        except SteadError as error:
            if error.code != "AGENT_ONBOARDING_OFF":
                raise
            return None
        return None if question["agent_type"] == "general_assistant" else question

    def interview(self, message: str) -> Answer:
        return self._send("onboarding/chat", message)

    def complete_onboarding(self) -> Answer:
        return self.call("POST", "onboarding/complete")

    def chat(self, message: str) -> Answer:
        return self._send("chat", message)

    def _send(self, path: str, message: str) -> Answer:
        return self.call("POST", path, {"message": message, "client_time": {"device_timezone": device_zone()}})

    def call(self, method: str, path: str, body: Any = None) -> Answer:
        try:
            response = self._http.request(method, path, json=body)
            answer: Answer = response.json()
            if response.is_success:
                return answer
            raise (InvalidError if response.status_code == 422 else SteadError)(answer["code"], answer["detail"])
        except httpx2.HTTPError as error:
            raise SetupError(f"Cannot reach {self._http.base_url}: {error}") from error
        except (ValueError, LookupError, TypeError):
            raise SetupError(f"{self._http.base_url} did not answer like a Stead server.") from None


@contextmanager
def remote_coach(server: str, token: str | None, email: str | None) -> Iterator[Coach]:
    """Without a token it signs in, and signs out again at the end."""
    try:
        http = httpx2.Client(base_url=f"{server.rstrip('/')}/api/v1/", timeout=120)
    except httpx2.InvalidURL as error:
        raise SetupError(f"{server} is not an address: {error}") from error
    with http:
        coach = _RemoteCoach(http)
        secret = token or _sign_in(coach, email)
        http.headers["Authorization"] = f"Bearer {secret}"
        try:
            yield coach
        except BaseException:
            # The first error is the one to report.
            if not token:
                with suppress(SteadError, SetupError):
                    coach.call("POST", "auth/logout")
            raise
        if not token:
            coach.call("POST", "auth/logout")


def _sign_in(coach: _RemoteCoach, email: str | None) -> str:
    credentials = {"email": email or typer.prompt("Email"), "password": typer.prompt("Password", hide_input=True)}
    return str(coach.call("POST", "auth/login", credentials)["access_token"])
