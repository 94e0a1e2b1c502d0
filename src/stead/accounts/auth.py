"""Who is calling. Routes take a `Reader` or a `Writer`."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from stead.accounts.tokens import Grant, find_grant
from stead.core.errors import ForbiddenError, UnauthenticatedError
from stead.core.services import Actor, Services

SESSION_COOKIE = "stead_session"


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


App = Annotated[Services, Depends(_services)]


def is_from_own_page(request: Request) -> bool:
    """Whether a browser sent this from a page of this server. Pages cannot forge either header."""
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    try:
        return urlsplit(request.headers.get("origin", "")).netloc == request.headers.get("host")
    except ValueError:
        return False


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def grant_for(request: Request, services: App, bearer: Bearer) -> Grant:
    secret = bearer.credentials if bearer else request.cookies.get(SESSION_COOKIE)
    if not secret:
        raise UnauthenticatedError("UNAUTHENTICATED", "Sign in, or send the header Authorization: Bearer <token>.")
    grant = find_grant(services, secret)
    if grant is None:
        raise UnauthenticatedError("UNAUTHENTICATED", "That token is unknown, revoked or expired.")
    if not bearer and request.method not in ("GET", "HEAD") and not is_from_own_page(request):
        raise ForbiddenError("CROSS_ORIGIN", "The session cookie works only from this server's own pages.")
    return grant


Granted = Annotated[Grant, Depends(grant_for)]
_DeviceZone = Annotated[str | None, Query(description="The device's IANA zone. The profile's applies without it.")]


async def _reader(services: App, grant: Granted, timezone: _DeviceZone = None) -> Actor:
    return Actor(services, grant.user, timezone)


Reader = Annotated[Actor, Depends(_reader)]


async def _writer(actor: Reader, grant: Granted) -> Actor:
    if grant.read_only:
        raise ForbiddenError("READ_ONLY_TOKEN", "This token is read-only.")
    return actor


Writer = Annotated[Actor, Depends(_writer)]


async def _admin(actor: Reader) -> Actor:
    if not actor.user.is_admin:
        raise ForbiddenError("ADMIN_ONLY", "Only this server's admin may do that.")
    return actor


ADMIN_ONLY = Depends(_admin)
