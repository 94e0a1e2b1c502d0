from stead.accounts.tables import user_settings
from stead.core.actions import Action, ActionSpec, Context, Outcome
from stead.core.fields import ClockTime, Weekday, ZoneName
from stead.core.scope import Language
from stead.core.units import Units


class UpdateSettings(Action):
    """Change personal settings. A null `timezone` clears the profile zone; other nulls change nothing."""

    timezone: ZoneName | None = None
    units: Units | None = None
    day_starts_at: ClockTime | None = None
    week_starts_on: Weekday | None = None
    language: Language | None = None


def update_settings(context: Context, action: UpdateSettings) -> Outcome:
    changes = {name: value for name, value in action.given().items() if value is not None or name == "timezone"}
    [row] = context.rows(user_settings)
    context.journal.update(user_settings, row["id"], **changes)
    return Outcome(context.user.id, "Settings", {"changes": changes})


ACTIONS = (ActionSpec(UpdateSettings, update_settings),)
