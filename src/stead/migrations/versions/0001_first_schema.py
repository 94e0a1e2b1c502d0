"""First schema"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "invitations",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_invitations")),
        sa.UniqueConstraint("digest", name=op.f("uq_invitations_digest")),
    )
    op.create_table(
        "password_attempts",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_password_attempts")),
    )
    op.create_index(op.f("ix_password_attempts_address"), "password_attempts", ["address"], unique=False)
    op.create_index(op.f("ix_password_attempts_email"), "password_attempts", ["email"], unique=False)
    op.create_index(op.f("ix_password_attempts_made_at"), "password_attempts", ["made_at"], unique=False)
    op.create_table(
        "push_identity",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("private_key_pem", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_push_identity")),
    )
    op.create_table(
        "throttles",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("uses", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_throttles")),
    )
    op.create_index(op.f("ix_throttles_ends_at"), "throttles", ["ends_at"], unique=False)
    op.create_index(op.f("ix_throttles_key"), "throttles", ["key"], unique=False)
    op.create_table(
        "users",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("is_admin", sa.Boolean(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("write_minute", sa.Integer(), nullable=True),
        sa.Column("minute_writes", sa.Integer(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_users")),
        sa.UniqueConstraint("email", name=op.f("uq_users_email")),
    )
    op.create_table(
        "worker_heartbeat",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_worker_heartbeat")),
    )
    op.create_table(
        "activities",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("sport", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("start_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("end_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("duration_minutes", sa.Double(), nullable=True),
        sa.Column("distance_m", sa.Double(), nullable=True),
        sa.Column("ascent_m", sa.Double(), nullable=True),
        sa.Column("ascent_source", sa.Text(), nullable=True),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_activities_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_activities")),
    )
    op.create_index(op.f("ix_activities_user_id"), "activities", ["user_id"], unique=False)
    op.create_index(op.f("ix_activities_user_id_date"), "activities", ["user_id", "date"], unique=False)
    op.create_table(
        "calendar_feeds",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_calendar_feeds_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_calendar_feeds")),
        sa.UniqueConstraint("secret", name=op.f("uq_calendar_feeds_secret")),
    )
    op.create_index(op.f("ix_calendar_feeds_user_id"), "calendar_feeds", ["user_id"], unique=True)
    op.create_table(
        "chat_messages",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("conversation", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=True),
        sa.Column("answer", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_chat_messages_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chat_messages")),
        sa.UniqueConstraint("user_id", "key", name=op.f("uq_chat_messages_user_id_key")),
        sa.UniqueConstraint("user_id", "number", name=op.f("uq_chat_messages_user_id_number")),
    )
    op.create_index(op.f("ix_chat_messages_user_id"), "chat_messages", ["user_id"], unique=False)
    op.create_table(
        "coaching_pauses",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_coaching_pauses_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_coaching_pauses")),
    )
    op.create_index(op.f("ix_coaching_pauses_user_id"), "coaching_pauses", ["user_id"], unique=False)
    op.create_table(
        "dialogues",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("conversation", sa.Text(), nullable=False),
        sa.Column("state", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_dialogues_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_dialogues")),
        sa.UniqueConstraint("user_id", "conversation", name=op.f("uq_dialogues_user_id_conversation")),
    )
    op.create_index(op.f("ix_dialogues_user_id"), "dialogues", ["user_id"], unique=False)
    op.create_table(
        "events",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.Column("location", sa.Text(), nullable=True),
        sa.Column("reminder_minutes", sa.Integer(), nullable=True),
        sa.Column("start_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("end_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("timezone", sa.Text(), nullable=True),
        sa.Column("start_date", sa.Date(), nullable=True),
        sa.Column("end_date", sa.Date(), nullable=True),
        sa.Column("recurrence", sa.Text(), nullable=True),
        sa.Column("wall_start", sa.Text(), nullable=True),
        sa.Column("repeats_until", sa.Date(), nullable=True),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.CheckConstraint("(start_at IS NULL) <> (start_date IS NULL)", name=op.f("ck_events_timed_or_all_day")),
        sa.CheckConstraint("end_at >= start_at", name=op.f("ck_events_time_range")),
        sa.CheckConstraint("end_date >= start_date", name=op.f("ck_events_date_range")),
        sa.CheckConstraint("start_at IS NULL OR timezone IS NOT NULL", name=op.f("ck_events_timezone")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_events_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_events")),
        sa.UniqueConstraint("user_id", "uid", name=op.f("uq_events_user_id_uid")),
    )
    op.create_index("ix_events_reach", "events", ["user_id", "last_day", "first_day"], unique=False)
    op.create_index(op.f("ix_events_user_id"), "events", ["user_id"], unique=False)
    op.create_table(
        "exercise_swaps",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("planned_id", sa.Text(), nullable=False),
        sa.Column("replacement_id", sa.Text(), nullable=False),
        sa.Column("date", sa.Date(), nullable=True),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_exercise_swaps_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_exercise_swaps")),
    )
    op.create_index(op.f("ix_exercise_swaps_user_id"), "exercise_swaps", ["user_id"], unique=False)
    op.create_table(
        "gym_kits",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("unit", sa.Text(), nullable=False),
        sa.Column("bar", sa.Double(), nullable=False),
        sa.Column("plates", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("dumbbells", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("kettlebells", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("machine_step", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_gym_kits_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_gym_kits")),
    )
    op.create_index(op.f("ix_gym_kits_user_id"), "gym_kits", ["user_id"], unique=True)
    op.create_table(
        "habit_pauses",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=True),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_habit_pauses_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_habit_pauses")),
    )
    op.create_index(op.f("ix_habit_pauses_user_id"), "habit_pauses", ["user_id"], unique=False)
    op.create_table(
        "habits",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("parent_id", sa.Uuid(), nullable=True),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.Column("frequency_unit", sa.Text(), nullable=True),
        sa.Column("frequency_quantity", sa.Integer(), nullable=False),
        sa.Column("interval", sa.Integer(), nullable=False),
        sa.Column("days", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("due_date", sa.Date(), nullable=False),
        sa.Column("due_time", sa.Text(), nullable=True),
        sa.Column("target", sa.Double(), nullable=True),
        sa.Column("unit", sa.Text(), nullable=True),
        sa.Column("target_kind", sa.Text(), nullable=True),
        sa.Column("is_bad_habit", sa.Boolean(), nullable=False),
        sa.Column("is_archived", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["parent_id"], ["habits.id"], name=op.f("fk_habits_parent_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_habits_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_habits")),
    )
    op.create_index(op.f("ix_habits_parent_id"), "habits", ["parent_id"], unique=False)
    op.create_index(op.f("ix_habits_user_id"), "habits", ["user_id"], unique=False)
    op.create_table(
        "imports",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("filename", sa.Text(), nullable=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("is_published", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_imports_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_imports")),
    )
    op.create_index(op.f("ix_imports_user_id"), "imports", ["user_id"], unique=False)
    op.create_table(
        "meal_logs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("logged_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("is_planned", sa.Boolean(), nullable=False),
        sa.Column("foods", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_meal_logs_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_meal_logs")),
    )
    op.create_index(op.f("ix_meal_logs_user_id"), "meal_logs", ["user_id"], unique=False)
    op.create_index("ix_meal_logs_user_id_date", "meal_logs", ["user_id", "date"], unique=False)
    op.create_table(
        "notification_channels",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("push_keys", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_notification_channels_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_notification_channels")),
    )
    op.create_index(op.f("ix_notification_channels_user_id"), "notification_channels", ["user_id"], unique=False)
    op.create_table(
        "notification_settings",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("quiet_from", sa.Text(), nullable=True),
        sa.Column("quiet_until", sa.Text(), nullable=True),
        sa.Column("morning_at", sa.Text(), nullable=False),
        sa.Column("muted", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_notification_settings_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_notification_settings")),
    )
    op.create_index(op.f("ix_notification_settings_user_id"), "notification_settings", ["user_id"], unique=True)
    op.create_table(
        "onboarding_states",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("agent_context", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("step_data", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("is_complete", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_onboarding_states_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_onboarding_states")),
    )
    op.create_index(op.f("ix_onboarding_states_user_id"), "onboarding_states", ["user_id"], unique=True)
    op.create_table(
        "plan_proposals",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=False),
        sa.Column("request", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("plan", sa.JSON(none_as_null=True), nullable=False),
        sa.CheckConstraint("agent IN ('workout_planning', 'diet_planning')", name=op.f("ck_plan_proposals_agent")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_plan_proposals_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_plan_proposals")),
        sa.UniqueConstraint("user_id", "agent", name=op.f("uq_plan_proposals_user_id_agent")),
    )
    op.create_index(op.f("ix_plan_proposals_user_id"), "plan_proposals", ["user_id"], unique=False)
    op.create_table(
        "profiles",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("fitness_level", sa.Text(), nullable=False),
        sa.Column("experience_years", sa.Double(), nullable=True),
        sa.Column("sex", sa.Text(), nullable=True),
        sa.Column("age", sa.Integer(), nullable=True),
        sa.Column("height_cm", sa.Double(), nullable=True),
        sa.Column("weight_kg", sa.Double(), nullable=True),
        sa.Column("health_flags", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("is_locked", sa.Boolean(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.CheckConstraint(
            "fitness_level IN ('beginner', 'intermediate', 'advanced')", name=op.f("ck_profiles_fitness_level")
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_profiles_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_profiles")),
    )
    op.create_index(op.f("ix_profiles_user_id"), "profiles", ["user_id"], unique=True)
    op.create_table(
        "receipts",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=True),
        sa.Column("action", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("result", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("changes", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_receipts_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_receipts")),
        sa.UniqueConstraint("user_id", "key", name=op.f("uq_receipts_user_id_key")),
        sa.UniqueConstraint("user_id", "revision", "position", name=op.f("uq_receipts_user_id_revision_position")),
    )
    op.create_index(op.f("ix_receipts_user_id"), "receipts", ["user_id"], unique=False)
    op.create_table(
        "reminder_cursors",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("wake_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_reminder_cursors_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_reminder_cursors")),
    )
    op.create_index(op.f("ix_reminder_cursors_user_id"), "reminder_cursors", ["user_id"], unique=True)
    op.create_index(op.f("ix_reminder_cursors_wake_at"), "reminder_cursors", ["wake_at"], unique=False)
    op.create_table(
        "tokens",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("read_only", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_tokens_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tokens")),
        sa.UniqueConstraint("digest", name=op.f("uq_tokens_digest")),
    )
    op.create_index(op.f("ix_tokens_user_id"), "tokens", ["user_id"], unique=False)
    op.create_table(
        "trips",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("timezone", sa.Text(), nullable=False),
        sa.Column("start_date", sa.Date(), nullable=False),
        sa.Column("end_date", sa.Date(), nullable=False),
        sa.CheckConstraint("end_date >= start_date", name=op.f("ck_trips_date_range")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_trips_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_trips")),
    )
    op.create_index(op.f("ix_trips_user_id"), "trips", ["user_id"], unique=False)
    op.create_table(
        "user_settings",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("timezone", sa.Text(), nullable=True),
        sa.Column("units", sa.Text(), nullable=False),
        sa.Column("day_starts_at", sa.Text(), nullable=False),
        sa.Column("week_starts_on", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_user_settings_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_user_settings")),
    )
    op.create_index(op.f("ix_user_settings_user_id"), "user_settings", ["user_id"], unique=True)
    op.create_table(
        "vertical_plans",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("unit", sa.Text(), nullable=False),
        sa.Column("baseline_vertical_distance", sa.Double(), nullable=False),
        sa.Column("baseline_duration", sa.Double(), nullable=False),
        sa.Column("goal_vertical_distance", sa.Double(), nullable=False),
        sa.Column("start_date", sa.Date(), nullable=False),
        sa.Column("end_date", sa.Date(), nullable=False),
        sa.Column("flexible_end_date", sa.Boolean(), nullable=False),
        sa.Column("vertical_build_percentage", sa.Double(), nullable=False),
        sa.Column("recovery_pattern", sa.Text(), nullable=False),
        sa.Column("long_day", sa.Text(), nullable=True),
        sa.Column("available_days", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("climb_time", sa.Text(), nullable=True),
        sa.Column("warnings", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("replanned_at", sa.DateTime(timezone=True), nullable=True),
        sa.CheckConstraint("end_date >= start_date", name=op.f("ck_vertical_plans_dates")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_vertical_plans_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_vertical_plans")),
    )
    op.create_index(op.f("ix_vertical_plans_user_id"), "vertical_plans", ["user_id"], unique=False)
    op.create_table(
        "water_logs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("logged_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("ml", sa.Double(), nullable=False),
        sa.CheckConstraint("ml > 0", name=op.f("ck_water_logs_ml")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_water_logs_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_water_logs")),
    )
    op.create_index(op.f("ix_water_logs_user_id"), "water_logs", ["user_id"], unique=False)
    op.create_index("ix_water_logs_user_id_date", "water_logs", ["user_id", "date"], unique=False)
    op.create_table(
        "weight_logs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("logged_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.Column("unit", sa.Text(), nullable=False),
        sa.Column("body_fat_percentage", sa.Double(), nullable=True),
        sa.CheckConstraint("unit IN ('kg', 'lb')", name=op.f("ck_weight_logs_unit")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_weight_logs_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_weight_logs")),
    )
    op.create_index(op.f("ix_weight_logs_user_id"), "weight_logs", ["user_id"], unique=False)
    op.create_index("ix_weight_logs_user_id_date", "weight_logs", ["user_id", "date"], unique=False)
    op.create_table(
        "workouts",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("duration_seconds", sa.Integer(), nullable=True),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("source", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_workouts_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workouts")),
    )
    op.create_index(op.f("ix_workouts_user_id"), "workouts", ["user_id"], unique=False)
    op.create_index(op.f("ix_workouts_user_id_date"), "workouts", ["user_id", "date"], unique=False)
    op.create_table(
        "dietary_preferences",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("diet_type", sa.Text(), nullable=False),
        sa.Column("allergies", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("intolerances", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("dislikes", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("meal_prep_level", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_dietary_preferences_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_dietary_preferences_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_dietary_preferences")),
    )
    op.create_index(op.f("ix_dietary_preferences_profile_id"), "dietary_preferences", ["profile_id"], unique=True)
    op.create_index(op.f("ix_dietary_preferences_user_id"), "dietary_preferences", ["user_id"], unique=False)
    op.create_table(
        "event_overrides",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("event_id", sa.Uuid(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("cancelled", sa.Boolean(), nullable=False),
        sa.Column("details", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("start_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("end_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("timezone", sa.Text(), nullable=True),
        sa.Column("start_date", sa.Date(), nullable=True),
        sa.Column("end_date", sa.Date(), nullable=True),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.CheckConstraint("end_at >= start_at", name=op.f("ck_event_overrides_time_range")),
        sa.CheckConstraint("end_date >= start_date", name=op.f("ck_event_overrides_date_range")),
        sa.CheckConstraint("start_at IS NULL OR timezone IS NOT NULL", name=op.f("ck_event_overrides_timezone")),
        sa.ForeignKeyConstraint(
            ["event_id"], ["events.id"], name=op.f("fk_event_overrides_event_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_event_overrides_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_event_overrides")),
        sa.UniqueConstraint("event_id", "day", name=op.f("uq_event_overrides_event_id_day")),
    )
    op.create_index(op.f("ix_event_overrides_event_id"), "event_overrides", ["event_id"], unique=False)
    op.create_index("ix_event_overrides_reach", "event_overrides", ["user_id", "last_day", "first_day"], unique=False)
    op.create_index(op.f("ix_event_overrides_user_id"), "event_overrides", ["user_id"], unique=False)
    op.create_table(
        "fitness_goals",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("goal_type", sa.Text(), nullable=False),
        sa.Column("priority", sa.Integer(), nullable=False),
        sa.Column("target_weight_kg", sa.Double(), nullable=True),
        sa.Column("target_body_fat_percentage", sa.Double(), nullable=True),
        sa.CheckConstraint(
            "goal_type IN ('fat_loss', 'muscle_gain', 'general_fitness')", name=op.f("ck_fitness_goals_goal_type")
        ),
        sa.CheckConstraint(
            "target_body_fat_percentage BETWEEN 3 AND 50", name=op.f("ck_fitness_goals_target_body_fat_percentage")
        ),
        sa.CheckConstraint("target_weight_kg BETWEEN 30 AND 300", name=op.f("ck_fitness_goals_target_weight_kg")),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_fitness_goals_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_fitness_goals_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_fitness_goals")),
        sa.UniqueConstraint("profile_id", "priority", name=op.f("uq_fitness_goals_profile_id_priority")),
    )
    op.create_index(op.f("ix_fitness_goals_profile_id"), "fitness_goals", ["profile_id"], unique=False)
    op.create_index(op.f("ix_fitness_goals_user_id"), "fitness_goals", ["user_id"], unique=False)
    op.create_table(
        "habit_checkpoints",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("habit_id", sa.Uuid(), nullable=False),
        sa.Column("made_on", sa.Date(), nullable=False),
        sa.Column("week_starts_on", sa.Text(), nullable=False),
        sa.Column("through", sa.Date(), nullable=True),
        sa.Column("start", sa.Date(), nullable=True),
        sa.Column("streak", sa.Integer(), nullable=True),
        sa.Column("longest", sa.Integer(), nullable=True),
        sa.Column("score", sa.Double(), nullable=True),
        sa.Column("completions", sa.Integer(), nullable=True),
        sa.Column("trail", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["habit_id"], ["habits.id"], name=op.f("fk_habit_checkpoints_habit_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_habit_checkpoints_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_habit_checkpoints")),
    )
    op.create_index(op.f("ix_habit_checkpoints_habit_id"), "habit_checkpoints", ["habit_id"], unique=True)
    op.create_index(op.f("ix_habit_checkpoints_user_id"), "habit_checkpoints", ["user_id"], unique=False)
    op.create_table(
        "habit_links",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("habit_id", sa.Uuid(), nullable=False),
        sa.Column("sport", sa.Text(), nullable=True),
        sa.Column("is_linked", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["habit_id"], ["habits.id"], name=op.f("fk_habit_links_habit_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_habit_links_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_habit_links")),
    )
    op.create_index(op.f("ix_habit_links_habit_id"), "habit_links", ["habit_id"], unique=True)
    op.create_index(op.f("ix_habit_links_user_id"), "habit_links", ["user_id"], unique=False)
    op.create_table(
        "habit_logs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("habit_id", sa.Uuid(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("slot", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("value", sa.Double(), nullable=True),
        sa.Column("note", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.CheckConstraint("status IN ('done', 'skipped')", name=op.f("ck_habit_logs_status")),
        sa.ForeignKeyConstraint(["habit_id"], ["habits.id"], name=op.f("fk_habit_logs_habit_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_habit_logs_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_habit_logs")),
        sa.UniqueConstraint("habit_id", "date", "slot", name=op.f("uq_habit_logs_habit_id_date_slot")),
    )
    op.create_index(op.f("ix_habit_logs_habit_id"), "habit_logs", ["habit_id"], unique=False)
    op.create_index(op.f("ix_habit_logs_user_id"), "habit_logs", ["user_id"], unique=False)
    op.create_table(
        "habit_tags",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("habit_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["habit_id"], ["habits.id"], name=op.f("fk_habit_tags_habit_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_habit_tags_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_habit_tags")),
        sa.UniqueConstraint("habit_id", "name", name=op.f("uq_habit_tags_habit_id_name")),
    )
    op.create_index(op.f("ix_habit_tags_habit_id"), "habit_tags", ["habit_id"], unique=False)
    op.create_index(op.f("ix_habit_tags_user_id"), "habit_tags", ["user_id"], unique=False)
    op.create_table(
        "hydration_preferences",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("daily_water_target_ml", sa.Integer(), nullable=False),
        sa.Column("reminder_frequency_minutes", sa.Integer(), nullable=False),
        sa.Column("enable_notifications", sa.Boolean(), nullable=False),
        sa.CheckConstraint(
            "daily_water_target_ml BETWEEN 1500 AND 5000", name=op.f("ck_hydration_preferences_daily_water_target_ml")
        ),
        sa.CheckConstraint(
            "reminder_frequency_minutes BETWEEN 60 AND 240",
            name=op.f("ck_hydration_preferences_reminder_frequency_minutes"),
        ),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_hydration_preferences_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_hydration_preferences_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_hydration_preferences")),
    )
    op.create_index(op.f("ix_hydration_preferences_profile_id"), "hydration_preferences", ["profile_id"], unique=True)
    op.create_index(op.f("ix_hydration_preferences_user_id"), "hydration_preferences", ["user_id"], unique=False)
    op.create_table(
        "import_parts",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("import_id", sa.Uuid(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("table_name", sa.Text(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["import_id"], ["imports.id"], name=op.f("fk_import_parts_import_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_import_parts_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_import_parts")),
    )
    op.create_index(op.f("ix_import_parts_import_id"), "import_parts", ["import_id"], unique=False)
    op.create_index(op.f("ix_import_parts_user_id"), "import_parts", ["user_id"], unique=False)
    op.create_table(
        "import_reports",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("import_id", sa.Uuid(), nullable=False),
        sa.Column("progress", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("report", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["import_id"], ["imports.id"], name=op.f("fk_import_reports_import_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_import_reports_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_import_reports")),
    )
    op.create_index(op.f("ix_import_reports_import_id"), "import_reports", ["import_id"], unique=True)
    op.create_index(op.f("ix_import_reports_user_id"), "import_reports", ["user_id"], unique=False)
    op.create_table(
        "meal_plan_days",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("day_of_week", sa.Integer(), nullable=False),
        sa.Column("targets", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("totals", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("meals", sa.JSON(none_as_null=True), nullable=False),
        sa.CheckConstraint("day_of_week BETWEEN 0 AND 6", name=op.f("ck_meal_plan_days_day_of_week")),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_meal_plan_days_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_meal_plan_days_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_meal_plan_days")),
        sa.UniqueConstraint("profile_id", "day_of_week", name=op.f("uq_meal_plan_days_profile_id_day_of_week")),
    )
    op.create_index(op.f("ix_meal_plan_days_profile_id"), "meal_plan_days", ["profile_id"], unique=False)
    op.create_index(op.f("ix_meal_plan_days_user_id"), "meal_plan_days", ["user_id"], unique=False)
    op.create_table(
        "meal_plans",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("daily_calorie_target", sa.Integer(), nullable=False),
        sa.Column("protein_percentage", sa.Double(), nullable=False),
        sa.Column("carbs_percentage", sa.Double(), nullable=False),
        sa.Column("fats_percentage", sa.Double(), nullable=False),
        sa.Column("protein_g", sa.Integer(), nullable=False),
        sa.Column("carbs_g", sa.Integer(), nullable=False),
        sa.Column("fats_g", sa.Integer(), nullable=False),
        sa.Column("meal_frequency", sa.Integer(), nullable=False),
        sa.Column("plan_rationale", sa.Text(), nullable=False),
        sa.Column("warnings", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("chosen_calories", sa.Integer(), nullable=True),
        sa.Column("chosen_percentages", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("variation", sa.Integer(), nullable=False),
        sa.CheckConstraint("meal_frequency BETWEEN 2 AND 6", name=op.f("ck_meal_plans_meal_frequency")),
        sa.CheckConstraint(
            "protein_percentage + carbs_percentage + fats_percentage BETWEEN 99 AND 101",
            name=op.f("ck_meal_plans_shares"),
        ),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_meal_plans_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_meal_plans_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_meal_plans")),
    )
    op.create_index(op.f("ix_meal_plans_profile_id"), "meal_plans", ["profile_id"], unique=True)
    op.create_index(op.f("ix_meal_plans_user_id"), "meal_plans", ["user_id"], unique=False)
    op.create_table(
        "meal_schedules",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("meal_name", sa.Text(), nullable=False),
        sa.Column("scheduled_time", sa.Text(), nullable=False),
        sa.Column("enable_notifications", sa.Boolean(), nullable=False),
        sa.CheckConstraint("scheduled_time LIKE '__:__'", name=op.f("ck_meal_schedules_scheduled_time")),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_meal_schedules_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_meal_schedules_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_meal_schedules")),
        sa.UniqueConstraint("profile_id", "meal_name", name=op.f("uq_meal_schedules_profile_id_meal_name")),
    )
    op.create_index(op.f("ix_meal_schedules_profile_id"), "meal_schedules", ["profile_id"], unique=False)
    op.create_index(op.f("ix_meal_schedules_user_id"), "meal_schedules", ["user_id"], unique=False)
    op.create_table(
        "physical_constraints",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("constraint_type", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_physical_constraints_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_physical_constraints_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_physical_constraints")),
        sa.UniqueConstraint("profile_id", "position", name=op.f("uq_physical_constraints_profile_id_position")),
    )
    op.create_index(op.f("ix_physical_constraints_profile_id"), "physical_constraints", ["profile_id"], unique=False)
    op.create_index(op.f("ix_physical_constraints_user_id"), "physical_constraints", ["user_id"], unique=False)
    op.create_table(
        "profile_versions",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("changes", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("profile", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_profile_versions_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_profile_versions_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_profile_versions")),
        sa.UniqueConstraint("profile_id", "version", name=op.f("uq_profile_versions_profile_id_version")),
    )
    op.create_index(op.f("ix_profile_versions_profile_id"), "profile_versions", ["profile_id"], unique=False)
    op.create_index(op.f("ix_profile_versions_user_id"), "profile_versions", ["user_id"], unique=False)
    op.create_table(
        "reminder_deliveries",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("channel_id", sa.Uuid(), nullable=False),
        sa.Column("reminder_id", sa.Uuid(), nullable=False),
        sa.Column("message", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("next_attempt_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["channel_id"],
            ["notification_channels.id"],
            name=op.f("fk_reminder_deliveries_channel_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_reminder_deliveries_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_reminder_deliveries")),
        sa.UniqueConstraint("channel_id", "reminder_id", name=op.f("uq_reminder_deliveries_channel_id_reminder_id")),
    )
    op.create_index(op.f("ix_reminder_deliveries_channel_id"), "reminder_deliveries", ["channel_id"], unique=False)
    op.create_index(
        op.f("ix_reminder_deliveries_next_attempt_at"), "reminder_deliveries", ["next_attempt_at"], unique=False
    )
    op.create_index(op.f("ix_reminder_deliveries_user_id"), "reminder_deliveries", ["user_id"], unique=False)
    op.create_table(
        "shopping_lists",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("purchases", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_shopping_lists_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_shopping_lists_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_shopping_lists")),
    )
    op.create_index(op.f("ix_shopping_lists_profile_id"), "shopping_lists", ["profile_id"], unique=True)
    op.create_index(op.f("ix_shopping_lists_user_id"), "shopping_lists", ["user_id"], unique=False)
    op.create_table(
        "vertical_weeks",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("plan_id", sa.Uuid(), nullable=False),
        sa.Column("week_number", sa.Integer(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["plan_id"], ["vertical_plans.id"], name=op.f("fk_vertical_weeks_plan_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_vertical_weeks_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_vertical_weeks")),
        sa.UniqueConstraint("plan_id", "week_number", name=op.f("uq_vertical_weeks_plan_id_week_number")),
    )
    op.create_index(op.f("ix_vertical_weeks_plan_id"), "vertical_weeks", ["plan_id"], unique=False)
    op.create_index(op.f("ix_vertical_weeks_user_id"), "vertical_weeks", ["user_id"], unique=False)
    op.create_table(
        "workout_plans",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("plan_name", sa.Text(), nullable=False),
        sa.Column("plan_description", sa.Text(), nullable=False),
        sa.Column("plan_rationale", sa.Text(), nullable=False),
        sa.Column("duration_weeks", sa.Integer(), nullable=False),
        sa.Column("days_per_week", sa.Integer(), nullable=False),
        sa.Column("is_locked", sa.Boolean(), nullable=False),
        sa.Column("location", sa.Text(), nullable=False),
        sa.Column("duration_minutes", sa.Integer(), nullable=False),
        sa.Column("equipment", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("avoid_exercises", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("weekly_sets", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("warnings", sa.JSON(none_as_null=True), nullable=False),
        sa.CheckConstraint("location IN ('home', 'gym')", name=op.f("ck_workout_plans_location")),
        sa.CheckConstraint("days_per_week BETWEEN 2 AND 7", name=op.f("ck_workout_plans_days_per_week")),
        sa.CheckConstraint("duration_minutes BETWEEN 20 AND 180", name=op.f("ck_workout_plans_duration_minutes")),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_workout_plans_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_workout_plans_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workout_plans")),
    )
    op.create_index(op.f("ix_workout_plans_profile_id"), "workout_plans", ["profile_id"], unique=True)
    op.create_index(op.f("ix_workout_plans_user_id"), "workout_plans", ["user_id"], unique=False)
    op.create_table(
        "workout_schedules",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("profile_id", sa.Uuid(), nullable=False),
        sa.Column("day_of_week", sa.Integer(), nullable=False),
        sa.Column("scheduled_time", sa.Text(), nullable=False),
        sa.Column("enable_notifications", sa.Boolean(), nullable=False),
        sa.CheckConstraint("scheduled_time LIKE '__:__'", name=op.f("ck_workout_schedules_scheduled_time")),
        sa.CheckConstraint("day_of_week BETWEEN 0 AND 6", name=op.f("ck_workout_schedules_day_of_week")),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name=op.f("fk_workout_schedules_profile_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_workout_schedules_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workout_schedules")),
        sa.UniqueConstraint("profile_id", "day_of_week", name=op.f("uq_workout_schedules_profile_id_day_of_week")),
    )
    op.create_index(op.f("ix_workout_schedules_profile_id"), "workout_schedules", ["profile_id"], unique=False)
    op.create_index(op.f("ix_workout_schedules_user_id"), "workout_schedules", ["user_id"], unique=False)
    op.create_table(
        "workout_sets",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("workout_id", sa.Uuid(), nullable=True),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("exercise_id", sa.Text(), nullable=False),
        sa.Column("exercise_name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reps", sa.Integer(), nullable=True),
        sa.Column("weight", sa.Double(), nullable=True),
        sa.Column("unit", sa.Text(), nullable=True),
        sa.Column("duration_seconds", sa.Double(), nullable=True),
        sa.Column("distance_m", sa.Double(), nullable=True),
        sa.Column("rpe", sa.Double(), nullable=True),
        sa.Column("note", sa.Text(), nullable=True),
        sa.Column("workout_name", sa.Text(), nullable=True),
        sa.Column("done_at", sa.DateTime(timezone=True), nullable=True),
        sa.CheckConstraint("kind IN ('normal', 'warmup', 'drop', 'failure')", name=op.f("ck_workout_sets_kind")),
        sa.CheckConstraint("weight IS NULL OR unit IN ('kg', 'lb')", name=op.f("ck_workout_sets_unit")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_workout_sets_user_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["workout_id"], ["workouts.id"], name=op.f("fk_workout_sets_workout_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workout_sets")),
    )
    op.create_index(
        "ix_workout_sets_efforts",
        "workout_sets",
        ["user_id", "exercise_id", "reps", "weight", "unit", "duration_seconds", "kind", "date"],
        unique=False,
    )
    op.create_index(op.f("ix_workout_sets_user_id"), "workout_sets", ["user_id"], unique=False)
    op.create_index(op.f("ix_workout_sets_user_id_date"), "workout_sets", ["user_id", "date"], unique=False)
    op.create_index(
        op.f("ix_workout_sets_user_id_exercise_id_date"),
        "workout_sets",
        ["user_id", "exercise_id", "date"],
        unique=False,
    )
    op.create_index(op.f("ix_workout_sets_workout_id"), "workout_sets", ["workout_id"], unique=False)
    op.create_table(
        "activity_ticks",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("activity_id", sa.Uuid(), nullable=False),
        sa.Column("habit_log_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["activity_id"], ["activities.id"], name=op.f("fk_activity_ticks_activity_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["habit_log_id"], ["habit_logs.id"], name=op.f("fk_activity_ticks_habit_log_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_activity_ticks_user_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_activity_ticks")),
    )
    op.create_index(op.f("ix_activity_ticks_activity_id"), "activity_ticks", ["activity_id"], unique=False)
    op.create_index(op.f("ix_activity_ticks_habit_log_id"), "activity_ticks", ["habit_log_id"], unique=False)
    op.create_index(op.f("ix_activity_ticks_user_id"), "activity_ticks", ["user_id"], unique=False)
    op.create_table(
        "vertical_days",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("week_id", sa.Uuid(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("planned_vertical_distance", sa.Double(), nullable=False),
        sa.Column("planned_duration", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_vertical_days_user_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["week_id"], ["vertical_weeks.id"], name=op.f("fk_vertical_days_week_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_vertical_days")),
        sa.UniqueConstraint("week_id", "date", name=op.f("uq_vertical_days_week_id_date")),
    )
    op.create_index(op.f("ix_vertical_days_user_id"), "vertical_days", ["user_id"], unique=False)
    op.create_index(op.f("ix_vertical_days_user_id_date"), "vertical_days", ["user_id", "date"], unique=False)
    op.create_index(op.f("ix_vertical_days_week_id"), "vertical_days", ["week_id"], unique=False)
    op.create_table(
        "workout_days",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("workout_plan_id", sa.Uuid(), nullable=False),
        sa.Column("day_number", sa.Integer(), nullable=False),
        sa.Column("day_name", sa.Text(), nullable=False),
        sa.Column("muscle_groups", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("workout_type", sa.Text(), nullable=False),
        sa.Column("estimated_duration_minutes", sa.Integer(), nullable=False),
        sa.CheckConstraint("day_number BETWEEN 1 AND 7", name=op.f("ck_workout_days_day_number")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_workout_days_user_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["workout_plan_id"], ["workout_plans.id"], name=op.f("fk_workout_days_workout_plan_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workout_days")),
        sa.UniqueConstraint("workout_plan_id", "day_number", name=op.f("uq_workout_days_workout_plan_id_day_number")),
    )
    op.create_index(op.f("ix_workout_days_user_id"), "workout_days", ["user_id"], unique=False)
    op.create_index(op.f("ix_workout_days_workout_plan_id"), "workout_days", ["workout_plan_id"], unique=False)
    op.create_table(
        "workout_exercises",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("workout_day_id", sa.Uuid(), nullable=False),
        sa.Column("exercise_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("exercise_order", sa.Integer(), nullable=False),
        sa.Column("sets", sa.Integer(), nullable=False),
        sa.Column("reps_min", sa.Integer(), nullable=False),
        sa.Column("reps_max", sa.Integer(), nullable=False),
        sa.Column("seconds_per_rep", sa.Integer(), nullable=True),
        sa.Column("rest_seconds", sa.Integer(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.CheckConstraint(
            "sets > 0 AND reps_min <= reps_max AND rest_seconds >= 0", name=op.f("ck_workout_exercises_prescription")
        ),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_workout_exercises_user_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["workout_day_id"],
            ["workout_days.id"],
            name=op.f("fk_workout_exercises_workout_day_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_workout_exercises")),
        sa.UniqueConstraint(
            "workout_day_id", "exercise_order", name=op.f("uq_workout_exercises_workout_day_id_exercise_order")
        ),
    )
    op.create_index(op.f("ix_workout_exercises_user_id"), "workout_exercises", ["user_id"], unique=False)
    op.create_index(op.f("ix_workout_exercises_workout_day_id"), "workout_exercises", ["workout_day_id"], unique=False)
