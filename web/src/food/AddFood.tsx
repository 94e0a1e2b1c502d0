import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { t } from "../i18n/t";
import { kcal } from "../plan/measures";
import { Dialog } from "../ui/Dialog";
import { InputField, SelectField } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { decimal } from "../ui/numbers";
import { humanise } from "../ui/words";
import { type Day, type Food, itemOf } from "./diary";
import { logMeal, type MealFields } from "./logging";
import { PortionForm } from "./PortionForm";
import { QuickCalories } from "./QuickCalories";
import { useRecentFoods } from "./reads";
import { slotsOf } from "./slots";
import { useSearch } from "./useSearch";
import { amountOf, unitName } from "./words";

type Found = Schemas["FoundFood"];

interface Props {
  day: Day;
  slot: string;
  onSlot: (slot: string) => void;
  onClose: () => void;
}

/** One box takes a food to search for, or a whole meal in words. */
export function AddFood({ day, slot, onSlot, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const [step, setStep] = useState<Found | "calories" | null>(null);
  const text = typed.trim();
  const search = useSearch(text);
  const recent = useRecentFoods().data?.items ?? [];
  const read = search?.text === text ? search.read : undefined;
  const isUnknown = read?.every(({ source }) => source === "unknown") ?? false;

  function log(fields: MealFields, label: string) {
    logMeal(day.date, slot, fields, label);
    onClose();
  }

  function submit(event: Event) {
    event.preventDefault();
    if (text && !isUnknown) log({ text }, text);
  }

  if (step === "calories") return <QuickCalories name={text} onLog={log} onClose={() => setStep(null)} />;
  if (step) return <PortionForm food={step} onLog={log} onClose={() => setStep(null)} />;
  return (
    <Dialog title={t("Add food")} onClose={onClose}>
      <form class="stack tight food-adding" onSubmit={submit}>
        <InputField
          label={t("Search, or say what you ate")}
          placeholder={t("2 eggs and a slice of toast")}
          value={typed}
          onValue={setTyped}
          maxLength={1000}
          autocomplete="off"
          enterkeyhint="done"
          autofocus
        />
        <div class="halves">
          <SelectField
            label={t("Meal|of the day")}
            value={slot}
            options={slotsOf(day).map((each) => [each.slot, each.label])}
            onValue={onSlot}
          />
          <button type="button" class="button" onClick={() => setStep("calories")}>
            {t("Enter calories")}
          </button>
        </div>
        {search && (search.read === null || search.read.some(({ source }) => source !== "unknown")) && (
          <Reading foods={search.read} />
        )}
        {isUnknown && search?.found.length === 0 && (
          <p class="muted" role="status">
            {t("That is not in the food table. Try a plainer name or its ingredients, or enter its calories.")}
          </p>
        )}
        {search && <Matches foods={search.found} onPick={setStep} />}
        {!text && <Recent foods={recent} onPick={(food) => log({ items: [itemOf(food)] }, food.name)} />}
      </form>
    </Dialog>
  );
}

function Reading({ foods }: { foods: Food[] | null }) {
  const calories = foods?.reduce((total, food) => total + (food.calories ?? 0), 0);
  return (
    <div class="recipe stack tight">
      <ul>
        {foods?.map((food, index) => (
          <li key={index} class="amount">
            {humanise(food.name)}
            <span class={food.calories === null ? "food-unknown" : undefined}>
              {food.calories === null
                ? t("not found")
                : [amountOf(food), kcal(food.calories)].filter(Boolean).join(" · ")}
            </span>
          </li>
        ))}
      </ul>
      <button type="submit" class="button primary">
        {calories === undefined ? t("Log it as written") : t("Log {calories}", { calories: kcal(calories) })}
      </button>
    </div>
  );
}

function Matches({ foods, onPick }: { foods: Found[]; onPick: (food: Found) => void }) {
  return (
    <ul class="divided" aria-label={t("Matching foods")}>
      {foods.map((food) => {
        const { unit, grams } = food.portions[0] as Found["portions"][number];
        const calories = kcal(((food.per_100_g.calories ?? 0) * grams) / 100);
        const facts = `1 ${unitName(unit)} (${decimal(grams, 0)} g) · ${calories}`;
        return (
          <Choice
            key={food.name + food.usda_id}
            name={food.name}
            facts={facts}
            icon="next"
            onPick={() => onPick(food)}
          />
        );
      })}
    </ul>
  );
}

function Recent({ foods, onPick }: { foods: Food[]; onPick: (food: Food) => void }) {
  if (foods.length === 0)
    return <p class="muted">{t("Foods that you log will wait here, to log again with one tap.")}</p>;
  return (
    <>
      <h3>{t("Recent foods")}</h3>
      <ul class="divided">
        {foods.map((food) => {
          const facts = [amountOf(food), kcal(food.calories ?? 0)].filter(Boolean).join(" · ");
          return <Choice key={food.name} name={food.name} facts={facts} icon="plus" onPick={() => onPick(food)} />;
        })}
      </ul>
    </>
  );
}

function Choice({
  name,
  facts,
  icon,
  onPick,
}: {
  name: string;
  facts: string;
  icon: "next" | "plus";
  onPick: () => void;
}) {
  return (
    <li>
      <button type="button" class="list-row food-choice" onClick={onPick}>
        <span class="list-words">
          {humanise(name)}
          <small>{facts}</small>
        </span>
        <Icon name={icon} />
      </button>
    </li>
  );
}
