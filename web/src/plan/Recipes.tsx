import type { Schemas } from "../api/types";
import { t } from "../i18n/t";
import { useFoodNames } from "./names";

export function Recipes({ dishes }: { dishes: Schemas["ScheduledMeal"]["dishes"] }) {
  const named = useFoodNames();
  return dishes.map((dish) => (
    <div key={dish.name} class="recipe stack tight">
      <p>
        <strong>{named(dish.name)}</strong> <small>{t("{minutes} min|cooking", { minutes: dish.minutes })}</small>
      </p>
      <ul>
        {dish.ingredients.map(({ name, grams, measure }) => (
          <li key={name} class="amount">
            {named(name)} <span>{measure ? `${measure} (${grams} g)` : `${grams} g`}</span>
          </li>
        ))}
      </ul>
      <ol lang="en">
        {dish.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  ));
}
