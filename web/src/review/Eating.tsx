import type { Schemas } from "../api/types";
import { useSession } from "../app/session";
import { weeklyChange } from "../food/weights";
import { t } from "../i18n/t";
import { kcal, weight as weightText } from "../plan/measures";
import { shortWeekday } from "../time/dates";
import { Stats } from "../ui/Stats";
import { whole } from "../ui/words";
import { Tally } from "./Tallies";

type Review = Schemas["Review"];

export function EatingCard({ food }: Pick<Review, "food">) {
  const { days, mean_calories, mean_protein_g } = food;
  const top = Math.max(1, ...days.flatMap((day) => [day.calories ?? 0, day.target_calories ?? 0]));
  return (
    <section class="card stack">
      <h2>{t("Food")}</h2>
      <ol class="review-days" aria-label={t("Calories each day")}>
        {days.map(({ date, calories, target_calories, is_well_logged }) => (
          <li key={date} class={is_well_logged ? undefined : "is-partial"}>
            <span
              class="review-bar"
              style={{ "--eaten": (calories ?? 0) / top, "--target": (target_calories ?? 0) / top }}
            />
            <span>{calories === null ? "–" : whole(calories)}</span>
            <small>{shortWeekday(date)}</small>
          </li>
        ))}
      </ol>
      <ul class="stack">
        {mean_calories !== null && (
          <Tally label={t("Calories a day")} done={mean_calories} planned={food.target_calories ?? 0} />
        )}
        {mean_protein_g !== null && (
          <Tally label={t("Protein a day")} done={mean_protein_g} planned={food.target_protein_g ?? 0} unit="g" />
        )}
        {food.water_days_logged > 0 && food.target_calories !== null && (
          <Tally label={t("Days with enough water")} done={food.water_days_met} planned={days.length} />
        )}
      </ul>
      <small>
        {t("Averages count the fully logged days only: {count} this week.", { count: food.well_logged_days })}
      </small>
    </section>
  );
}

export function WeightCard({ weight, burned }: { weight: Review["weight"]; burned: Review["expenditure"] }) {
  const { units } = useSession().me;
  const needs = { days: burned.well_logged_days, needed: burned.days_needed };
  return (
    <section class="card stack">
      <h2>{t("Weight and energy")}</h2>
      <Stats
        stats={[
          [t("Trend|weight"), weight.trend_kg === null ? "–" : weightText(weight.trend_kg, units)],
          [
            t("Each week|weight"),
            weight.weekly_change_kg === null ? "–" : weeklyChange(weight.weekly_change_kg, units),
          ],
          [t("kcal burned a day"), burned.calories === null ? "–" : whole(burned.calories)],
        ]}
      />
      <small>
        {burned.mean_intake_calories === null
          ? t(
              "What you burn shows after {needed} fully logged days, with weigh-ins across them. You have {days}.",
              needs,
            )
          : t("From {days} logged days at {intake} a day, and how your weight moved.", {
              days: burned.well_logged_days,
              intake: kcal(burned.mean_intake_calories),
            })}
      </small>
    </section>
  );
}
