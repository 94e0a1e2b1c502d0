import { t } from "../i18n/t";
import { kcal } from "../plan/measures";
import { useFoodNames } from "../plan/names";
import { Icon } from "../ui/Icon";
import type { Day, DueMeal } from "./diary";
import { logMeal, removeEntry } from "./logging";

/** A planned meal, which one tap logs. */
export function PlannedRow({ day, meal, label }: { day: Day; meal: DueMeal; label?: string }) {
  const named = useFoodNames();
  const ticked = day.entries.find((entry) => entry.slot === meal.slot && entry.isPlanned);
  const name = named(ticked?.name ?? meal.name);
  const toggle = () => (ticked ? removeEntry(ticked, name) : logMeal(day.date, meal.slot, {}, name));
  const { calories, protein_g } = ticked?.totals ?? meal.totals;
  const figures = [label, kcal(calories), t("{grams} g protein", { grams: protein_g })];
  return (
    <label class="food-tick">
      <input type="checkbox" checked={ticked !== undefined} onChange={toggle} />
      <span class={ticked ? "mark is-done" : "mark"}>{ticked && <Icon name="check" />}</span>
      <span class="list-words">
        {name}
        <small>{figures.filter(Boolean).join(" · ")}</small>
      </span>
    </label>
  );
}
