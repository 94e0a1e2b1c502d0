import { runAction } from "../api/actions";
import { api, body } from "../api/client";
import type { Schemas } from "../api/types";
import { useQuery } from "../api/useQuery";
import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import { kcal } from "../plan/measures";
import { useFoodNames } from "../plan/names";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { ErrorNote } from "../ui/Note";
import { toastResult } from "../ui/toast";

interface Props {
  date: string;
  meal: Schemas["ScheduledMeal"];
  onClose: () => void;
}

export function SwapDialog({ date, meal: { slot, name }, onClose }: Props) {
  const named = useFoodNames();
  const task = useTask();
  const params = { path: { date }, query: { slot } };
  const options = useQuery(() => body(api.GET("/api/v1/nutrition/days/{date}/swaps", { params })));

  async function swap(option: Schemas["Meal"]) {
    const result = await runAction({ type: "SwapMeal", date, slot, dish: option.dishes[0]?.name });
    toastResult(t("Swapped for {meal}", { meal: named(option.name) }), result);
    onClose();
  }

  return (
    <Dialog title={t("In place of {meal}", { meal: named(name) })} onClose={onClose}>
      <ErrorNote message={task.error} />
      <Loaded query={options}>
        {({ items }) => (
          <>
            <p class="muted">
              {items.length > 0
                ? t("Each suits your diet and keeps the day's targets. The shopping list follows.")
                : t("No other dish suits your diet and keeps this day's targets.")}
            </p>
            <ul class="divided" aria-busy={task.isBusy}>
              {items.map((option) => (
                <li key={option.name}>
                  <button type="button" class="list-row food-choice" onClick={() => task.run(() => swap(option))}>
                    <span class="list-words">
                      {named(option.name)}
                      <small>{factsOf(option)}</small>
                    </span>
                    <Icon name="swap" />
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function factsOf({ totals, dishes }: Schemas["Meal"]): string {
  const minutes = Math.max(...dishes.map((dish) => dish.minutes));
  const protein = t("{grams} g protein", { grams: totals.protein_g });
  return [kcal(totals.calories), protein, t("{minutes} min|cooking", { minutes })].join(" · ");
}
