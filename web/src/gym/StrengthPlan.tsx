import { useState } from "preact/hooks";
import { api, body } from "../api/client";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { useCached } from "../offline/useCached";
import { addDays, dayAndMonth, longDate, startOfWeek } from "../time/dates";
import { Empty } from "../ui/Empty";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { Warnings } from "../ui/Note";
import "./gym.css";
import { withSwaps } from "./overlay";
import { PauseNote } from "./Pause";
import { SwapDialog } from "./SwapDialog";
import { loadTraining, type PlannedLift, type Workout } from "./training";
import { ADJUSTMENTS, liftName, targetText, workoutName } from "./words";

export function StrengthPlan() {
  if (useSession().hasProfile) return <Week />;
  return (
    <Empty icon="gym" title={t("No workout plan yet")}>
      <p>{t("Answer a few questions, and get a week of lifting that fits your time, equipment and body.")}</p>
      <a class="button primary" href="#/onboarding">
        {t("Make my workout plan")}
      </a>
    </Empty>
  );
}

function Week() {
  const { clock, me } = useSession();
  const [weeksAhead, setWeeksAhead] = useState(0);
  const first = addDays(startOfWeek(clock.today, me.week_starts_on), 7 * weeksAhead);
  const week = useCached(`training:${first}`, () => loadTraining(first, addDays(first, 6)));
  const plan = useCached("workout-plan", async () => (await body(api.GET("/api/v1/profile"))).workout_plan).data;
  const deload = week.data?.next_deload;
  const step = (by: number, icon: "previous" | "next", label: string) => (
    <button type="button" class="icon-button" aria-label={label} onClick={() => setWeeksAhead(weeksAhead + by)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <div class="list-row">
        <div class="list-words">
          <h2>{`${dayAndMonth(first)} – ${dayAndMonth(addDays(first, 6))}`}</h2>
          {deload && deload > clock.today && <small>{t("Next deload: {date}", { date: dayAndMonth(deload) })}</small>}
        </div>
        {step(-1, "previous", t("Earlier week of workouts"))}
        {step(1, "next", t("Later week of workouts"))}
      </div>
      <Loaded query={week}>
        {({ days, pause }) => (
          <>
            {pause && <PauseNote pause={pause} />}
            <div class="columns">
              {days.map(({ date, workout }) => {
                const exercises = withSwaps(date, workout?.exercises ?? [], week.pending);
                return workout && <PlanDay key={date} date={date} workout={{ ...workout, exercises }} />;
              })}
            </div>
          </>
        )}
      </Loaded>
      {plan && (
        <section class="card stack tight">
          <h2>{t("Why these workouts")}</h2>
          <p lang="en">{`${plan.plan_description} ${plan.plan_rationale}`}</p>
          <Warnings warnings={plan.warnings} />
        </section>
      )}
    </>
  );
}

function PlanDay({ date, workout }: { date: string; workout: Workout }) {
  const { today } = useSession().clock;
  const [swapping, setSwapping] = useState<PlannedLift | null>(null);
  const canSwap = date >= today && workout.status !== "done";
  return (
    <section class="card lift-card">
      <header>
        <div class="list-words">
          <h3>{workoutName(workout.name)}</h3>
          <small>{`${longDate(date)} · ${t("{minutes} min|workout", { minutes: workout.minutes })}`}</small>
        </div>
        {workout.status === "done" && <span class="badge good">{t("Done|workout")}</span>}
        {workout.status === "paused" && <span class="badge warm">{t("Paused|workout")}</span>}
        {workout.status === "planned" && date === today && (
          <a class="button small primary" href="#/gym">
            {t("Start|workout")}
          </a>
        )}
      </header>
      {workout.adjustments.map((each) => (
        <p key={each} class="exercise-reason easy">
          {ADJUSTMENTS[each]}
        </p>
      ))}
      <ul class="divided">
        {workout.exercises.map((lift) => (
          <li key={lift.exercise_id} class="list-row">
            <div class="list-words">
              {liftName(lift)}
              <small>{`${targetText(lift.target)} · ${t("rest {seconds} s", { seconds: lift.rest_seconds })}`}</small>
            </div>
            {canSwap && lift.swaps.length > 0 && (
              <button
                type="button"
                class="icon-button muted"
                aria-label={t("Swap {name}", { name: liftName(lift) })}
                onClick={() => setSwapping(lift)}
              >
                <Icon name="swap" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {swapping && <SwapDialog lift={swapping} date={date} onClose={() => setSwapping(null)} />}
    </section>
  );
}
