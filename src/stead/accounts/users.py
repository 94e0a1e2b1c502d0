"""Making, finding and erasing accounts."""

import re
from collections.abc import Sequence
from dataclasses import fields
from typing import Annotated, Any
from uuid import UUID, uuid4

import sqlalchemy as sa
from pydantic import AfterValidator, StringConstraints

from stead.accounts import invitations
from stead.accounts.passwords import NewPassword, hash_password
from stead.accounts.tables import password_attempts, user_settings
from stead.accounts.tables import throttles as throttle_rows
from stead.core.errors import ConflictError, ForbiddenError, shown
from stead.core.fields import Key, ZoneName
from stead.core.schema import Request, RuleError
from stead.core.scope import User
from stead.core.services import Services
from stead.core.tables import users

_DEFAULT_SETTINGS = {"units": "metric", "day_starts_at": "00:00", "week_starts_on": "Monday", "language": "en"}

_USER_COLUMNS = [(users if field.name in users.c else user_settings).c[field.name] for field in fields(User)]
SELECT_USER = sa.select(*_USER_COLUMNS).join_from(users, user_settings)


def _email(value: str) -> str:
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", value) or not value.isprintable():
        raise RuleError("INVALID_EMAIL", f"{shown(value)} is not an email address.")
    return value.lower()


Email = Annotated[str, StringConstraints(strip_whitespace=True, max_length=254), AfterValidator(_email)]


class Registration(Request):
    email: Email
    password: NewPassword
    timezone: ZoneName | None = None
    invitation: Key | None = None


def user_from(row: Sequence[Any]) -> User:
    """The user in the first columns of a row of `SELECT_USER`."""
    return User(*row[: len(_USER_COLUMNS)])


def all_users(connection: sa.Connection) -> list[User]:
    return [user_from(row) for row in connection.execute(SELECT_USER.order_by(users.c.email))]


def find_user(connection: sa.Connection, user_id: UUID) -> User:
    return user_from(connection.execute(SELECT_USER.where(users.c.id == user_id)).one())


def is_signup_open(services: Services, connection: sa.Connection) -> bool:
    mode = services.settings.signup
    return mode == "open" or (mode == "first" and _is_empty(connection))


def register(services: Services, request: Registration, *, by_operator: bool = False) -> User:
    """Make an account. The first is the admin. Someone with the server's own shell is not bound by STEAD_SIGNUP."""

    def check_allowed(connection: sa.Connection) -> UUID | None:
        """The invitation that this uses up, if any."""
        invitation = None
        if request.invitation:
            invitation = invitations.require_valid(connection, request.invitation, services.clock.now())
        elif not by_operator and not is_signup_open(services, connection):
            raise ForbiddenError("SIGNUP_CLOSED", "Sign-up is closed. Ask whoever runs this server for an invitation.")
        if connection.scalar(sa.select(users.c.id).where(users.c.email == request.email)):
            raise ConflictError("EMAIL_TAKEN", f"There is already an account for {request.email}.", "email")
        return invitation

    # Checked twice: first to spare the hashing, then under the lock to settle a race.
    with services.database.read() as connection:
        check_allowed(connection)
    user_id = uuid4()
    account = {"id": user_id, "email": request.email, "password_hash": hash_password(request.password), "revision": 0}
    with services.database.write(lock="signup") as connection:
        if invitation := check_allowed(connection):
            invitations.remove(connection, invitation)
        standing = {"is_admin": _is_empty(connection), "created_at": services.clock.now()}
        connection.execute(users.insert(), account | standing)
        own = {"id": uuid4(), "user_id": user_id, "timezone": request.timezone}
        connection.execute(user_settings.insert(), own | _DEFAULT_SETTINGS)
        return find_user(connection, user_id)


def set_admin(services: Services, user: User, is_admin: bool) -> None:
    with services.database.write() as connection:
        connection.execute(users.update().where(users.c.id == user.id).values(is_admin=is_admin))


def erase(services: Services, user: User) -> None:
    """Delete an account. Every table of users' data cascades from it."""
    with services.database.write() as connection:
        connection.execute(users.delete().where(users.c.id == user.id))
        connection.execute(password_attempts.delete().where(password_attempts.c.email == user.email))
        connection.execute(throttle_rows.delete().where(throttle_rows.c.key.endswith(str(user.id))))


def _is_empty(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(users.c.id).limit(1)) is None
