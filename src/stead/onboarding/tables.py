import sqlalchemy as sa

from stead.core.tables import Json, owned_table

onboarding_states = owned_table(
    "onboarding_states",
    sa.Column("agent_context", Json, nullable=False),
    sa.Column("step_data", Json, nullable=False),
    sa.Column("is_complete", sa.Boolean, nullable=False),
    one_per_user=True,
)

# Apart from the state, which every save rewrites and every receipt therefore copies twice.
plan_proposals = owned_table(
    "plan_proposals",
    sa.Column("agent", sa.Text, nullable=False),
    # What the generator was asked. The proposal stands for as long as the answers still lead to this.
    sa.Column("request", Json, nullable=False),
    sa.Column("plan", Json, nullable=False),
    sa.UniqueConstraint("user_id", "agent"),
    sa.CheckConstraint("agent IN ('workout_planning', 'diet_planning')", name="agent"),
)
