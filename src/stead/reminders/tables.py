import sqlalchemy as sa

from stead.core.tables import Json, UtcDateTime, metadata, owned_table, reference

notification_channels = owned_table(
    "notification_channels",
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    # An Apprise address, or a push service's endpoint.
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("push_keys", Json),
    sa.Column("created_at", UtcDateTime, nullable=False),
)
notification_channels.info["credential"] = True

notification_settings = owned_table(
    "notification_settings",
    sa.Column("quiet_from", sa.Text),
    sa.Column("quiet_until", sa.Text),
    sa.Column("morning_at", sa.Text, nullable=False),
    sa.Column("muted", Json, nullable=False),
    one_per_user=True,
)

# For each user who has had a channel: when to look at their reminders again, unless their revision changes first.
reminder_cursors = owned_table(
    "reminder_cursors",
    sa.Column("wake_at", UtcDateTime, nullable=False, index=True),
    sa.Column("revision", sa.BigInteger, nullable=False),
    one_per_user=True,
)

# The outbox: one reminder on its way to one channel.
reminder_deliveries = owned_table(
    "reminder_deliveries",
    reference("channel_id", "notification_channels"),
    sa.Column("reminder_id", sa.Uuid, nullable=False),
    sa.Column("message", Json, nullable=False),
    sa.Column("due_at", UtcDateTime, nullable=False),
    # pending, sent, dropped or failed.
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    # NULL unless pending. A sender moves it on before it sends, so a send that dies is tried again.
    sa.Column("next_attempt_at", UtcDateTime, index=True),
    sa.Column("error", sa.Text),
    sa.UniqueConstraint("channel_id", "reminder_id"),
)

# One row. Browsers tie their subscriptions to this key, so all server processes need the same one.
push_identity = sa.Table(
    "push_identity",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("private_key_pem", sa.Text, nullable=False),
)

# One row: when a worker last swept.
worker_heartbeat = sa.Table(
    "worker_heartbeat",
    metadata,
    sa.Column("id", sa.Uuid, primary_key=True),
    sa.Column("seen_at", UtcDateTime, nullable=False),
)

for _table in (reminder_cursors, reminder_deliveries, push_identity, worker_heartbeat):
    _table.info["bookkeeping"] = True
