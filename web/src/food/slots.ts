import { t } from "../i18n/t";
import { term } from "../profile/terms";
import type { Day, DueMeal } from "./diary";

export interface Slot {
  slot: string;
  label: string;
  meal?: DueMeal;
}

const USUAL = ["breakfast", "lunch", "dinner"];

const labelOf = (slot: string) => (slot === "other" ? t("Between meals") : term(slot));

/** The planned meals, the usual ones without a plan, any other that holds a log, and somewhere for the rest. */
export function slotsOf({ planned, entries }: Day): Slot[] {
  const own = planned.map((meal) => ({ slot: meal.slot, label: term(meal.meal_name), meal }));
  const hasSnack = planned.some(({ slot }) => slot === "snack");
  const others = new Set([...(own.length ? [] : USUAL), ...entries.map(({ slot }) => slot)]);
  others.add(hasSnack || planned.length > 3 ? "other" : "snack");
  const unplanned = [...others].filter((slot) => !own.some((each) => each.slot === slot));
  return [...own, ...unplanned.map((slot) => ({ slot, label: labelOf(slot) }))];
}

/** The first meal that has nothing logged. */
export function nextSlot(day: Day): string {
  const slots = slotsOf(day);
  return (slots.find(({ slot }) => !day.entries.some((entry) => entry.slot === slot)) ?? (slots.at(-1) as Slot)).slot;
}
