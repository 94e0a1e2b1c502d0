import sqlalchemy as sa

from stead.core.tables import owned_table, reference

# Overrides the rule that an activity ticks the habits named for its sport.
habit_links = owned_table(
    "habit_links",
    reference("habit_id", "habits", unique=True),
    # NULL: any sport.
    sa.Column("sport", sa.Text),
    sa.Column("is_linked", sa.Boolean, nullable=False),
)

# The habit logs that an activity made, which go when it does.
activity_ticks = owned_table(
    "activity_ticks",
    reference("activity_id", "activities"),
    reference("habit_log_id", "habit_logs"),
)
