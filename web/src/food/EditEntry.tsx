import { useState } from "preact/hooks";
import { runAction } from "../api/actions";
import { t } from "../i18n/t";
import { useFoodNames } from "../plan/names";
import { SelectField } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { NumberInput } from "../ui/NumberField";
import { toastResult } from "../ui/toast";
import { humanise } from "../ui/words";
import { type Day, type Entry, type Food, itemOf } from "./diary";
import { removeEntry } from "./logging";
import { slotsOf } from "./slots";

const isWeighed = ({ source }: Food) => source === "usda" || source === "estimate";

/** A food with this many grams, or calories where it has no weight. 0 takes it out. */
function changed(food: Food, amount: number | null) {
  if (amount === 0) return [];
  if (isWeighed(food)) return [itemOf(food, amount)];
  return [amount === null ? { name: food.name } : itemOf({ ...food, source: "given", calories: amount })];
}

export function EditEntry({ day, entry, onClose }: { day: Day; entry: Entry; onClose: () => void }) {
  const named = useFoodNames();
  const before = entry.foods.map((food) => (isWeighed(food) ? food.grams : food.calories));
  const [amounts, setAmounts] = useState(before);
  const [slot, setSlot] = useState(entry.slot);

  function remove() {
    removeEntry(entry, named(entry.name));
    onClose();
  }

  async function save() {
    const items = entry.foods.flatMap((food, index) => changed(food, amounts[index] ?? null));
    if (items.length === 0) return remove();
    const foods = amounts.some((amount, index) => amount !== before[index]) ? { items } : {};
    const name = items.length === entry.foods.length ? entry.name : undefined;
    const result = await runAction({ type: "UpdateMealLog", mealLogId: entry.id as string, slot, name, ...foods });
    toastResult(t("Changed {name}|diary", { name: named(entry.name) }), result);
    onClose();
  }

  return (
    <FormDialog title={named(entry.name)} action={t("Save")} onSubmit={save} onClose={onClose}>
      <div class="divided">
        {entry.foods.map((food, index) => (
          <div key={index} class="list-row food-amount">
            <span class="list-words">
              {humanise(named(food.name))}
              {food.source === "unknown" && <small class="food-unknown">{t("not found")}</small>}
            </span>
            <NumberInput
              aria-label={`${named(food.name)}, ${isWeighed(food) ? "g" : t("kcal|unit")}`}
              value={amounts[index] ?? null}
              onValue={(value) => setAmounts((earlier) => earlier.map((each, at) => (at === index ? value : each)))}
              max={isWeighed(food) ? 5000 : 10_000}
              required={food.source !== "unknown"}
            />
            <small>{isWeighed(food) ? "g" : t("kcal|unit")}</small>
          </div>
        ))}
      </div>
      <div class="halves food-ends">
        <SelectField
          label={t("Meal|of the day")}
          value={slot}
          options={slotsOf(day).map((each) => [each.slot, each.label])}
          onValue={setSlot}
        />
        <button type="button" class="button danger" onClick={remove}>
          {t("Delete")}
        </button>
      </div>
    </FormDialog>
  );
}
