import type { WorkoutDay } from "../api/types";
import { t } from "../i18n/t";

interface Props {
  exercises: WorkoutDay["exercises"];
  /** Without cues and rests. */
  isBrief?: boolean;
}

type Reps = Pick<Props["exercises"][number], "reps_min" | "reps_max" | "seconds_per_rep">;

/** "8–12", or for a hold "30–40 s". */
function eachSet({ reps_min, reps_max, seconds_per_rep }: Reps): string {
  const ends = new Set([reps_min, reps_max].map((reps) => reps * (seconds_per_rep ?? 1)));
  return [...ends].join("–") + (seconds_per_rep ? " s" : "");
}

export function Exercises({ exercises, isBrief = false }: Props) {
  return (
    <ol class="divided">
      {exercises.map(({ exercise_order, name, sets, rest_seconds, notes, ...reps }) => (
        <li key={exercise_order} class="exercise">
          <span>{name}</span>
          <strong>
            {sets} × {eachSet(reps)}
          </strong>
          {!isBrief && (
            <>
              <small>{notes}</small>
              <small>{t("rest {seconds} s", { seconds: rest_seconds })}</small>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
