from stead.core.actions import ActionSpec
from stead.habits import breakdowns, inputs, managing, tracking

ACTIONS = (
    ActionSpec(inputs.CreateHabit, managing.create_habit),
    ActionSpec(inputs.UpdateHabit, managing.update_habit),
    ActionSpec(inputs.ArchiveHabit, managing.archive_habit),
    ActionSpec(inputs.DeleteHabit, managing.delete_habit),
    ActionSpec(inputs.AssignTag, managing.assign_tag),
    ActionSpec(inputs.RemoveTag, managing.remove_tag),
    ActionSpec(inputs.LogHabit, tracking.log_habit),
    ActionSpec(inputs.SkipHabit, tracking.skip_habit),
    ActionSpec(inputs.UnlogHabit, tracking.unlog_habit),
    ActionSpec(inputs.PauseHabits, tracking.pause_habits),
    ActionSpec(inputs.ResumeHabits, tracking.resume_habits),
    ActionSpec(
        inputs.SuggestBreakdown,
        breakdowns.suggest,
        on_confirm=breakdowns.accept,
        editable=frozenset(inputs.SuggestBreakdown.model_fields),
    ),
)
