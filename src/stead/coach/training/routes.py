from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query

from stead.accounts.auth import Reader
from stead.coach.training.days import Training, training
from stead.coach.training.lifts import LiftView, lift_view
from stead.coach.training.pauses import Pause, load_pauses
from stead.core.errors import InvalidError
from stead.core.fields import Day, Title
from stead.core.paging import Page, Paging

router = APIRouter(tags=["strength"])

_MOST_DAYS = 31


@router.get("/training")
def get_training(
    actor: Reader,
    first: Annotated[Day | None, Query(alias="from")] = None,
    last: Annotated[Day | None, Query(alias="to")] = None,
) -> Training:
    """Each date's workout with its targets, and the sets logged. By default, seven days from today."""
    with actor.read() as scope:
        first = first or scope.today
        last = last or first + timedelta(days=6)
        if not 0 <= (last - first).days < _MOST_DAYS:
            message = f"to is {last}, and must be within the {_MOST_DAYS} days that begin on {first}."
            raise InvalidError("INVALID_DATE_RANGE", message, "to")
        return training(scope, first, last)


@router.get("/lifts/{exercise}")
def get_lift(exercise: Title, actor: Reader, date: Day | None = None) -> LiftView:
    """By id, name or alias. With a date, last time and the target are as they stand when it begins."""
    with actor.read() as scope:
        return lift_view(scope, exercise, date)


@router.get("/pauses")
def list_pauses(actor: Reader, window: Paging) -> Page[Pause]:
    """Oldest first."""
    with actor.read() as scope:
        return window.of(list(load_pauses(scope).all))
