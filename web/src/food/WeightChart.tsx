import { useState } from "preact/hooks";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { weight } from "../plan/measures";
import { addDays } from "../time/dates";
import { Chart } from "../ui/Chart";
import { decimal } from "../ui/numbers";
import { Stats } from "../ui/Stats";
import { inUnits, type WeighIn, weeklyChange } from "./weights";

const SPANS = [
  [30, t("Month|span")],
  [91, t("3 months|span")],
  [365, t("Year|span")],
  [36_500, t("All|span")],
] as const;

interface Props {
  latest: WeighIn;
  weekly_change_kg: number | null;
  weighIns: WeighIn[];
}

export function WeightChart({ latest, weekly_change_kg, weighIns }: Props) {
  const { units } = useSession().me;
  const [days, setDays] = useState<number>(91);
  const first = addDays(latest.date, -days);
  const recent = weighIns.filter(({ date }) => date > first).reverse();
  // A date's last weigh-in stands for it.
  const shown = [...new Map(recent.map((each) => [each.date, each])).values()];
  const values = (name: "weight_kg" | "trend_kg") => shown.map((each) => inUnits(each[name], units));
  return (
    <section class="card stack">
      <h2>{t("Weight trend")}</h2>
      <Stats
        stats={[
          [t("Trend|weight"), weight(latest.trend_kg, units)],
          [t("Each week|weight"), weekly_change_kg === null ? "–" : weeklyChange(weekly_change_kg, units)],
          [t("Latest|weight"), weight(latest.weight_kg, units)],
        ]}
      />
      {weighIns.length > 1 && (
        <>
          <div class="row">
            {SPANS.map(([span, label]) => (
              <button key={span} type="button" class="chip" aria-pressed={span === days} onClick={() => setDays(span)}>
                {label}
              </button>
            ))}
          </div>
          <Chart
            title={t("Weight trend")}
            dates={shown.map(({ date }) => date)}
            series={[
              { label: t("Weigh-ins"), values: values("weight_kg"), kind: "points", tone: "muted" },
              { label: t("Trend|weight"), values: values("trend_kg") },
            ]}
            format={(value) => `${decimal(value)} ${units === "metric" ? "kg" : "lb"}`}
          />
        </>
      )}
    </section>
  );
}
