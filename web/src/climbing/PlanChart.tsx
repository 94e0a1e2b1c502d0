import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { Chart, type Series } from "../ui/Chart";
import type { Plan } from "./plans";
import { height } from "./words";

export function PlanChart({ plan }: { plan: Plan }) {
  const { today } = useSession().clock;
  const planned = plan.weeks.map((week) => week.planned_vertical_distance);
  const done = plan.weeks.map((week) => (week.start_date <= today ? week.completed_vertical_distance : null));
  // The plan is a line, since the bar of a week that went past it would hide a bar behind.
  const series: Series[] =
    plan.status === "preview"
      ? [{ label: t("Planned|ascent"), values: planned, kind: "bars" }]
      : [
          { label: t("Done|ascent"), values: done, kind: "bars" },
          { label: t("Planned|ascent"), values: planned, kind: "dashed", tone: "warm" },
        ];
  return (
    <Chart
      title={t("Ascent in each week of the plan")}
      dates={plan.weeks.map((week) => week.start_date)}
      series={series}
      format={(figure) => height(figure, plan.unit)}
    />
  );
}
