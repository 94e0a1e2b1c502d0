import { t } from "../i18n/t";
import { whole } from "../ui/words";
import type { Day } from "./diary";

const MACROS = [
  ["protein_g", t("Protein")],
  ["carbs_g", t("Carbs")],
  ["fats_g", t("Fat")],
] as const;

/** Calories as a ring, beside a bar for each macronutrient. */
export function Totals({ day: { eaten, targets } }: { day: Day }) {
  const left = targets && targets.calories - eaten.calories;
  const share = targets ? Math.min(1, eaten.calories / targets.calories) : 0;
  return (
    <div class="food-totals">
      <p class="food-ring" style={{ "--share": share }}>
        <strong>{whole(left === null ? eaten.calories : Math.abs(left))}</strong>
        <small>{left === null ? t("kcal eaten") : left < 0 ? t("kcal over") : t("kcal left")}</small>
      </p>
      <div class="stack tight">
        {targets && (
          <p class="food-figure">
            {t("Calories|eaten")}
            <span>
              <strong>{whole(eaten.calories)}</strong> / {whole(targets.calories)}
            </span>
          </p>
        )}
        {MACROS.map(([name, label]) => (
          <div key={name} class={`food-macro is-${name}`}>
            <p class="food-figure">
              {label}
              <span>
                <strong>{whole(eaten[name])}</strong>
                {targets && ` / ${targets[name]}`} g
              </span>
            </p>
            {targets && <progress aria-label={label} value={eaten[name]} max={targets[name]} />}
          </div>
        ))}
      </div>
    </div>
  );
}
