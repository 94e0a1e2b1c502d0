import type { Schemas } from "../api/types";
import { kcal } from "./measures";
import { useFoodNames } from "./names";
import { Recipes } from "./Recipes";

interface Props {
  meal: Pick<Schemas["ScheduledMeal"], "name" | "totals" | "dishes">;
  label: string;
}

/** One meal, which opens to its recipes. */
export function Meal({ meal, label }: Props) {
  const named = useFoodNames();
  return (
    <details class="fold">
      <summary>
        <span>
          <small>
            {label} · {kcal(meal.totals.calories)}
          </small>
          {named(meal.name)}
        </span>
      </summary>
      <Recipes dishes={meal.dishes} />
    </details>
  );
}
