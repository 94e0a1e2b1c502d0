from stead.core.schema import View
from stead.core.scope import Row, Scope
from stead.nutrition.plans import MealPlan
from stead.onboarding.form import StepData
from stead.onboarding.readiness import choose, gaps, position
from stead.onboarding.sections import AgentContext, AgentName, describe_meals, describe_workouts
from stead.onboarding.sources import Sources
from stead.onboarding.tables import onboarding_states, plan_proposals
from stead.strength.plans import StrengthPlan

LAST_STEP = 9


class OnboardingState(View):
    current_step: int
    current_agent: AgentName
    is_complete: bool
    agent_context: AgentContext
    step_data: StepData
    missing: list[str]
    """What completion would ask for. Empty when it would succeed."""


def sources_of(state: Row | None) -> Sources:
    if state is None:
        return Sources()
    return Sources(AgentContext.model_validate(state["agent_context"]), StepData.model_validate(state["step_data"]))


def proposals(scope: Scope) -> dict[str, Row]:
    """The proposals that stand, by agent."""
    return {row["agent"]: row for row in scope.rows(plan_proposals)}


def is_complete(scope: Scope) -> bool:
    row = scope.first(onboarding_states)
    return bool(row and row["is_complete"])


def load_state(scope: Scope) -> OnboardingState:
    row = scope.first(onboarding_states)
    sources, proposed, is_complete = sources_of(row), proposals(scope), bool(row and row["is_complete"])
    step, agent = position(sources, set(proposed))
    return OnboardingState(
        current_step=LAST_STEP if is_complete else step,
        current_agent="general_assistant" if is_complete else agent,
        is_complete=is_complete,
        agent_context=_with_plans(sources.context, proposed),
        step_data=sources.form,
        missing=[fault.field for fault in gaps(choose(sources)) if fault.field],
    )


def _with_plans(context: AgentContext, proposed: dict[str, Row]) -> AgentContext:
    workouts, diet = context.workout_planning, context.diet_planning
    if workouts and (row := proposed.get("workout_planning")):
        split = describe_workouts(workouts.preferences, StrengthPlan.model_validate(row["plan"]))
        workouts = workouts.model_copy(update={"proposed_plan": split})
    if diet and (row := proposed.get("diet_planning")):
        meals = describe_meals(diet.preferences, MealPlan.model_validate(row["plan"]))
        diet = diet.model_copy(update={"proposed_plan": meals})
    return context.model_copy(update={"workout_planning": workouts, "diet_planning": diet})
