"""Which of the registry's actions are tools."""

import re
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from pydantic.alias_generators import to_snake

from stead.chat.actions import SuggestAction
from stead.chat.tools.schemas import Tool, schema_of
from stead.coach.change_names import PARTS
from stead.core.actions import Action, ActionSpec, Registry
from stead.core.errors import ForbiddenError
from stead.core.receipts import Confirm, Undo
from stead.core.scope import Scope
from stead.core.tables import receipts

EVERYDAY = ("habits", "strength", "nutrition", "vertical", "calendar", "coach")
"""The features whose actions are tools. Those of any other, such as accounts or reminders, are the user's alone."""

_CAMEL_FIELD = re.compile(r"`([a-z]+[A-Z]\w*)`")
_PROFILE_FIELDS = ", ".join(dict.fromkeys(name for part in PARTS.values() for name in part.model_fields))
_MORE = {"UpdateProfile": f" The fields of `changes`: {_PROFILE_FIELDS}."}
_UNDOABLE_CONFIRMATIONS = ("SuggestBreakdown", SuggestAction.__name__)


def action_tools(registry: Registry, features: Iterable[str] = EVERYDAY) -> list[Tool]:
    return [tool_for(spec) for spec in registry if _feature(spec) in features]


def tool_for(spec: ActionSpec[Any]) -> Tool:
    description = _CAMEL_FIELD.sub(lambda name: f"`{to_snake(name[1])}`", " ".join((spec.model.__doc__ or "").split()))
    model: type[Action] = spec.model
    schema = schema_of(model, nullable=takes_nulls(spec.name))
    return Tool(to_snake(spec.name), (description or spec.name) + _MORE.get(spec.name, ""), schema, spec.name)


def takes_nulls(action_type: str) -> bool:
    """In an update a null clears a field. Anywhere else it is a model's way of leaving one out."""
    return action_type.startswith("Update")


def require_undoable(scope: Scope, registry: Registry, receipt_id: UUID) -> None:
    """A tool may take back only what a tool could have done, so never a change to the profile."""
    receipt = scope.get(receipts, receipt_id, "receipt", "receipt_id")
    while receipt["type"] == Undo.__name__:
        receipt = scope.get(receipts, UUID(receipt["action"]["receipt_id"]), "receipt", "receipt_id")
    if receipt["type"] == Confirm.__name__:
        detail = receipt["result"]["detail"]
        is_allowed = detail["confirmed"] in _UNDOABLE_CONFIRMATIONS
        action_type = detail.get("suggested", detail["confirmed"])
    else:
        is_allowed, action_type = True, receipt["type"]
    if not is_allowed or _feature(registry.find(action_type)) not in EVERYDAY:
        raise ForbiddenError("USER_ONLY", f"Only the user can undo {action_type}, in the app or in chat.", "receipt_id")


def _feature(spec: ActionSpec[Any]) -> str:
    return spec.model.__module__.split(".")[1]
