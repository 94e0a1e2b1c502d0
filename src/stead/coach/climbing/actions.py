from stead.coach.climbing import planning, recording, ticks
from stead.core.actions import ActionSpec
from stead.vertical import inputs

ACTIONS = (
    ActionSpec(inputs.CreateVerticalPlan, planning.create_plan),
    ActionSpec(inputs.ReplanVertical, planning.suggest_replan, on_confirm=planning.apply_replan),
    ActionSpec(inputs.DeleteVerticalPlan, planning.delete_plan),
    ActionSpec(inputs.LogActivity, recording.log_activity),
    ActionSpec(inputs.UpdateActivity, recording.update_activity),
    ActionSpec(inputs.DeleteActivity, recording.delete_activity),
    ActionSpec(ticks.LinkHabit, ticks.link_habit),
)
