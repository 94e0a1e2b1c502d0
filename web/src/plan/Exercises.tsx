import type { WorkoutDay } from "../api/types";

interface Props {
  exercises: WorkoutDay["exercises"];
}

type Reps = Pick<Props["exercises"][number], "reps_min" | "reps_max" | "seconds_per_rep">;

/** "8–12", or for a hold "30–40 s". */
function eachSet({ reps_min, reps_max, seconds_per_rep }: Reps): string {
  const ends = new Set([reps_min, reps_max].map((reps) => reps * (seconds_per_rep ?? 1)));
  return [...ends].join("–") + (seconds_per_rep ? " s" : "");
}

export function Exercises({ exercises }: Props) {
  return (
    <ol class="divided">
      {exercises.map(({ exercise_order, name, sets, ...reps }) => (
        <li key={exercise_order} class="exercise">
          <span>{name}</span>
          <strong>
            {sets} × {eachSet(reps)}
          </strong>
        </li>
      ))}
    </ol>
  );
}
