"""The secret in a feed's address. Like a token it is kept out of the journal, so no Undo brings a revoked one back."""

import re
import secrets
from uuid import UUID, uuid4

import sqlalchemy as sa

from stead.calendar.tables import calendar_feeds
from stead.core.errors import NotFoundError
from stead.core.scope import Scope

_SECRET = re.compile("[A-Za-z0-9_-]{43}")


def find_secret(scope: Scope) -> str | None:
    row = scope.first(calendar_feeds)
    return row["secret"] if row else None


def ensure_secret(scope: Scope) -> str:
    """The user's secret, made if there is none. The caller holds the user's lock."""
    if secret := find_secret(scope):
        return secret
    secret = secrets.token_urlsafe(32)
    scope.connection.execute(calendar_feeds.insert(), {"id": uuid4(), "user_id": scope.user.id, "secret": secret})
    return secret


def revoke(scope: Scope) -> None:
    scope.connection.execute(calendar_feeds.delete().where(scope.owns(calendar_feeds)))


def owner_of(connection: sa.Connection, secret: str) -> UUID:
    query = sa.select(calendar_feeds.c.user_id).where(calendar_feeds.c.secret == secret)
    owner: UUID | None = connection.scalar(query) if _SECRET.fullmatch(secret) else None
    if owner is None:
        raise NotFoundError("NOT_FOUND", "There is no calendar feed at this address. It may have been revoked.")
    return owner
