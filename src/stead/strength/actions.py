from stead.core.actions import ActionSpec
from stead.strength import inputs, kit, swapping, tracking

ACTIONS = (
    ActionSpec(inputs.LogSets, tracking.log_sets),
    ActionSpec(inputs.UpdateSet, tracking.update_set),
    ActionSpec(inputs.DeleteSets, tracking.delete_sets),
    ActionSpec(inputs.RenameExercise, tracking.rename_exercise),
    ActionSpec(inputs.SwapExercise, swapping.swap_exercise),
    ActionSpec(inputs.SetPlates, kit.set_plates),
)
