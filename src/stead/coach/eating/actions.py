from stead.coach.eating import inputs, meals, swapping, water
from stead.core.actions import ActionSpec

ACTIONS = (
    ActionSpec(inputs.LogMeal, meals.log_meal),
    ActionSpec(inputs.UpdateMealLog, meals.update_meal_log),
    ActionSpec(inputs.DeleteMealLog, meals.delete_meal_log),
    ActionSpec(inputs.SwapMeal, swapping.swap_meal),
    ActionSpec(inputs.LogWater, water.log_water),
    ActionSpec(inputs.UpdateWater, water.update_water),
    ActionSpec(inputs.DeleteWater, water.delete_water),
)
