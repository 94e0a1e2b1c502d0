"""Saving an answer, and withdrawing whatever rested on the answer that it replaces."""

from dataclasses import replace
from typing import get_args

from pydantic import BaseModel

from stead.coach.planning import is_same_request
from stead.coach.schedules import MealSchedule, day_count_faults, meal_count_faults
from stead.core.actions import Context
from stead.core.errors import ConflictError
from stead.core.schema import Notice
from stead.core.scope import Row
from stead.core.zones import format_utc
from stead.nutrition.plans import MealPlanRequest
from stead.onboarding.queries import proposals, sources_of
from stead.onboarding.sections import Planner, Section
from stead.onboarding.sources import Sources
from stead.onboarding.tables import onboarding_states, plan_proposals
from stead.strength.plans import StrengthRequest

PLAN_NAMES = {"workout_planning": "workout plan", "diet_planning": "meal plan"}


def open_sources(context: Context) -> Sources:
    """The answers so far. Raises once onboarding is over."""
    row = context.first(onboarding_states)
    if row and row["is_complete"]:
        message = "Onboarding is already complete, and the profile is locked. UpdateProfile suggests a change to it."
        raise ConflictError("ONBOARDING_ALREADY_COMPLETE", message)
    return sources_of(row)


def _with_section(sources: Sources, name: str, section: Section | None) -> Sources:
    return replace(sources, context=sources.context.model_copy(update={name: section}))


def stamped(context: Context, sources: Sources, name: str, section: Section) -> Sources:
    """The sources with this section as of now. Nothing is written until `save`."""
    return _with_section(sources, name, section.model_copy(update={"completed_at": format_utc(context.now)}))


def rests_on(proposal: Row | None, request: StrengthRequest | MealPlanRequest | None) -> bool:
    """Whether the proposal was made for this request."""
    return bool(proposal and request and is_same_request(request, request.model_validate(proposal["request"])))


def keep_proposal(context: Context, planner: Planner, request: BaseModel, plan: BaseModel) -> bool:
    """Store the agent's proposal. True if it is the very plan that the user has already been shown."""
    values = {"request": request.model_dump(mode="json"), "plan": plan.model_dump(mode="json")}
    earlier = context.first(plan_proposals, plan_proposals.c.agent == planner)
    if earlier is None:
        context.journal.insert(plan_proposals, agent=planner, **values)
        return False
    context.journal.update(plan_proposals, earlier["id"], **values)
    return bool(earlier["plan"] == values["plan"])


def save(context: Context, sources: Sources) -> list[Notice]:
    """Store the answers, less the approvals, proposals and schedules that they no longer support. Says what went."""
    sources, unscheduled = _without_misfit_schedules(sources)
    sources, unplanned = _without_stale_proposals(context, sources)
    values = {"agent_context": sources.context.model_dump(), "step_data": sources.form.model_dump()}
    if row := context.first(onboarding_states):
        context.journal.update(onboarding_states, row["id"], **values)
    else:
        context.journal.insert(onboarding_states, is_complete=False, **values)
    return [*unplanned, *unscheduled]


def _without_stale_proposals(context: Context, sources: Sources) -> tuple[Sources, list[Notice]]:
    standing, notices = proposals(context), []
    for planner in get_args(Planner):
        if planner in standing and not rests_on(standing[planner], sources.proposal_request(planner)):
            context.journal.delete(plan_proposals, plan_proposals.c.agent == planner)
            code = "APPROVAL_WITHDRAWN" if sources.context.is_approved(planner) else "PROPOSAL_WITHDRAWN"
            message = f"The {PLAN_NAMES[planner]} rested on an answer that has changed, so it has to be made again."
            notices.append(Notice(code=code, message=message))
            section = getattr(sources.context, planner).model_copy(update={"user_approved": False})
            sources = _with_section(sources, planner, section)
    return sources, notices


def _without_misfit_schedules(sources: Sources) -> tuple[Sources, list[Notice]]:
    times, workout, diet = sources.scheduling, sources.workout, sources.diet
    misfits = {}
    if times.workout_schedule and workout:
        misfits["workout_schedule"] = day_count_faults(times.workout_schedule, workout.frequency)
    if times.meal_schedule and diet:
        misfits["meal_schedule"] = meal_count_faults(MealSchedule(meal_times=times.meal_schedule), diet.meal_frequency)
    notices = []
    for name, faults in misfits.items():
        for fault in faults:
            notices.append(Notice(code="SCHEDULE_WITHDRAWN", message=f"{fault.message} Choose the times again."))
            sources = _with_section(sources, "scheduling", sources.scheduling.model_copy(update={name: None}))
    return sources, notices
