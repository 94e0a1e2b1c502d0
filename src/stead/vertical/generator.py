"""Builds a whole plan in memory, and then saves all of it or none."""

import logging
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any, Protocol
from uuid import UUID

from stead.core.errors import Fault, InvalidError, SteadError
from stead.vertical import weeks
from stead.vertical.plan import Plan, PlanDay, PlanWarning, PlanWeek
from stead.vertical.request import PlanRequest

logger = logging.getLogger(__name__)


class PlanStore(Protocol):
    def transaction(self) -> AbstractContextManager[object]:
        """Keeps everything saved inside it, or on an exception nothing."""

    def save_plan(self, plan: Plan) -> UUID: ...

    def save_week(self, plan_id: UUID, week: PlanWeek) -> UUID: ...

    def save_day(self, week_id: UUID, day: PlanDay) -> UUID: ...


@dataclass(frozen=True)
class PlanResult:
    success: bool
    plan: Plan
    """After a failure it has no id, and no weeks if the request was at fault."""
    errors: tuple[Fault, ...] = ()
    """Each faulty field, then one on `base` that says why generation failed."""

    def unwrap(self) -> Plan:
        if not self.success:
            raise InvalidError.of(self.errors)
        return self.plan


@dataclass(frozen=True)
class PlanGenerator:
    request: PlanRequest | Mapping[str, Any]
    store: PlanStore | None = None
    """Without one, the plan is only built."""
    advice: tuple[PlanWarning, ...] = ()
    """Warnings from outside the request, to keep with the plan."""

    def call(self) -> PlanResult:
        try:
            plan = build_plan(PlanRequest.parse(self.request), self.advice)
        except InvalidError as error:
            return PlanResult(False, Plan(self._as_given()), with_base(error).faults)
        try:
            return PlanResult(True, plan if self.store is None else _saved(plan, self.store))
        except SteadError as error:
            return PlanResult(False, plan, with_base(error).faults)
        except Exception:
            logger.exception("A vertical plan could not be saved")
            message = "Plan generation failed: the plan could not be saved, and nothing of it was kept."
            return PlanResult(False, plan, (Fault("PLAN_NOT_SAVED", message, "base"),))

    def _as_given(self) -> PlanRequest:
        return self.request if isinstance(self.request, PlanRequest) else PlanRequest.model_construct(**self.request)


def build_plan(request: PlanRequest, advice: tuple[PlanWarning, ...] = ()) -> Plan:
    footing = weeks.first_footing(request)
    laid_out, warnings = weeks.lay_out(request, footing, weeks.week_count(request, footing))
    if request.flexible_end_date and request.end_date:
        message = (
            f"The plan is flexible, so {request.end_date} was not used. Set flexible_end_date to false to keep it."
        )
        warnings.append(PlanWarning(code="END_DATE_IGNORED", message=message))
    return Plan(request, tuple(laid_out), (*warnings, *advice))


def with_base(error: SteadError) -> InvalidError:
    """The error's faults, followed by one for the plan as a whole."""
    fields = ", ".join(dict.fromkeys(fault.field for fault in error.faults if fault.field))
    cause = f"{fields} cannot be used as given" if fields else str(error).rstrip(".")
    if error.code == "PLAN_TOO_LONG":
        cause = f"it would be over {weeks.MOST_WEEKS} weeks long"
    return InvalidError.of([*error.faults, Fault(error.code, f"Plan generation failed: {cause}.", "base")])


def _saved(plan: Plan, store: PlanStore) -> Plan:
    with store.transaction():
        plan_id = store.save_plan(plan)
        for week in plan.weeks:
            week_id = store.save_week(plan_id, week)
            for day in week.days:
                store.save_day(week_id, day)
    return replace(plan, id=plan_id)
