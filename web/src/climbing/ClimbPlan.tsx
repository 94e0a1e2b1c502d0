import { useState } from "preact/hooks";
import { runAction } from "../api/actions";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { daysBetween, longDate } from "../time/dates";
import { Loaded } from "../ui/Loaded";
import { ErrorNote, Warnings } from "../ui/Note";
import { Stats } from "../ui/Stats";
import { toastResult } from "../ui/toast";
import { usePlan } from "./data";
import { NewPlan } from "./NewPlan";
import { PlanChart } from "./PlanChart";
import { type Plan, weekOf } from "./plans";
import { ReplanButton, ReplanOffer } from "./Replan";
import { WeekDays } from "./WeekDays";
import { height, warningsOf } from "./words";
import "./climbing.css";

export function ClimbPlan() {
  const query = usePlan();
  const [isStartingAnother, setStartingAnother] = useState(false);
  return (
    <Loaded query={query}>
      {(plan) =>
        plan === null || isStartingAnother ? (
          <NewPlan onClose={plan ? () => setStartingAnother(false) : undefined} />
        ) : (
          <>
            <ReplanOffer plan={plan} />
            <div class="columns">
              <Overview plan={plan} onNew={() => setStartingAnother(true)} />
              <WeekDays key={plan.id} plan={plan} />
            </div>
          </>
        )
      }
    </Loaded>
  );
}

function Overview({ plan, onNew }: { plan: Plan; onNew: () => void }) {
  const { today } = useSession().clock;
  const task = useTask();
  const climbed = plan.weeks.reduce((sum, week) => sum + week.completed_vertical_distance, 0);
  const remove = async () =>
    toastResult(t("Climbing plan deleted"), await runAction({ type: "DeleteVerticalPlan", planId: plan.id }));
  return (
    <section class="card stack">
      <h2>
        {t("{height} on {date}", {
          height: height(plan.goal_vertical_distance, plan.unit),
          date: longDate(plan.end_date),
        })}
      </h2>
      <Stats
        stats={[
          [t("Week|plan"), `${today < plan.start_date ? 0 : weekOf(plan, today).week_number} / ${plan.weeks.length}`],
          [t("Days to go"), daysBetween(today, plan.end_date)],
          [t("Climbed so far"), height(climbed, plan.unit)],
        ]}
      />
      <Warnings warnings={warningsOf(plan)} />
      <PlanChart plan={plan} />
      <ErrorNote message={task.error} />
      <div class="row">
        {!plan.replan_reason && <ReplanButton plan={plan} />}
        <button type="button" class="button small" onClick={onNew}>
          {t("New plan|climb")}
        </button>
        <a class="button small" href={`/api/v1/vertical-plans/${plan.id}/export.csv`} download>
          {t("Export CSV|climb")}
        </a>
        <button type="button" class="button small danger" aria-disabled={task.isBusy} onClick={() => task.run(remove)}>
          {t("Delete")}
        </button>
      </div>
    </section>
  );
}
