import { t } from "../i18n/t";
import { Icon } from "../ui/Icon";
import "./gym.css";
import { useLibrary } from "./library";
import { isWorking, setsOn } from "./overlay";
import { PauseNote } from "./Pause";
import { plannedSets, useTraining } from "./training";
import { useVisit, workoutOf } from "./visit";
import { WorkoutSummary } from "./WorkoutSummary";
import { liftName, targetText } from "./words";

const LIFTS_SHOWN = 3;

export function WorkoutToday() {
  const { data: training, pending } = useTraining();
  const [visit] = useVisit();
  // The gym screen needs the library, and may first be opened with no connection.
  useLibrary();
  if (!training) return null;
  const workout = workoutOf(training, visit);
  if (!workout) return training.pause && <PauseNote pause={training.pause} />;
  const stored = training.days.find(({ date }) => date === visit.date)?.sets ?? [];
  const done = setsOn(visit.date, stored, pending).filter(isWorking).length;
  const isFinished = done >= plannedSets(workout);
  return (
    <section class="card stack tight">
      <WorkoutSummary workout={workout} done={done} />
      {done === 0 && (
        <ul>
          {workout.exercises.slice(0, LIFTS_SHOWN).map((lift) => (
            <li key={lift.exercise_id} class="lift-line">
              <span>{liftName(lift)}</span>
              <span class="muted">{targetText(lift.target)}</span>
            </li>
          ))}
        </ul>
      )}
      <a class={isFinished ? "button" : "button primary"} href="#/gym">
        <Icon name="gym" />
        {isFinished ? t("See the workout") : done > 0 ? t("Continue the workout") : t("Start the workout")}
      </a>
    </section>
  );
}
