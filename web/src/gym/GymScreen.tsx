import { useState } from "preact/hooks";
import { useRoute } from "../app/route";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import type { Pending } from "../offline/useCached";
import { longDate } from "../time/dates";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { PageHeader } from "../ui/PageHeader";
import { Tabs } from "../ui/Tabs";
import "./gym.css";
import { isWorking, setsOn } from "./overlay";
import { PauseDialog, PauseNote } from "./Pause";
import { PlatesDialog } from "./PlatesDialog";
import { RestTimer } from "./RestTimer";
import { Session } from "./Session";
import { type Training, useTraining } from "./training";
import { type ChangeVisit, useVisit, type Visit, workoutOf } from "./visit";
import { WorkoutHistory } from "./WorkoutHistory";
import { WorkoutSummary } from "./WorkoutSummary";
import { workoutName } from "./words";

export function GymScreen() {
  const showsHistory = useRoute()[1] === "history";
  const [visit, onVisit] = useVisit();
  const query = useTraining();
  const links = [
    { href: "#/gym", text: t("Workout|tab"), isCurrent: !showsHistory },
    { href: "#/gym/history", text: t("Past workouts"), isCurrent: showsHistory },
  ];
  return (
    <div class="page narrow">
      <PageHeader title={t("Gym")} subtitle={longDate(visit.date)} />
      <Tabs label={t("Gym")} links={links} />
      {showsHistory ? (
        <WorkoutHistory />
      ) : (
        <Loaded query={query}>
          {(training) => <Day training={training} pending={query.pending} visit={visit} onVisit={onVisit} />}
        </Loaded>
      )}
      {visit.rest && <RestTimer rest={visit.rest} onChange={(rest) => onVisit({ rest })} />}
    </div>
  );
}

interface DayProps {
  training: Training;
  pending: readonly Pending[];
  visit: Visit;
  onVisit: ChangeVisit;
}

function Day({ training, pending, visit, onVisit }: DayProps) {
  const { hasProfile } = useSession();
  const [dialog, setDialog] = useState<"plates" | "pause" | null>(null);
  const workout = workoutOf(training, visit);
  const sets = setsOn(visit.date, training.days.find(({ date }) => date === visit.date)?.sets ?? [], pending);
  const coming = training.days.flatMap((day) => (day.date >= visit.date && day.workout ? [day.workout] : []));
  const others = coming.filter(
    (each) =>
      each.day_number !== workout?.day_number && each === coming.find((one) => one.day_number === each.day_number),
  );
  const choices = others.length > 0 && (
    <div class="row">
      {others.map(({ day_number, name }) => (
        <button key={day_number} type="button" class="chip" onClick={() => onVisit({ dayNumber: day_number })}>
          {workoutName(name)}
        </button>
      ))}
    </div>
  );

  return (
    <>
      {training.pause && <PauseNote pause={training.pause} />}
      {workout && (
        <section class="card stack tight">
          <WorkoutSummary workout={workout} done={sets.filter(isWorking).length} />
          {choices && (
            <details class="fold">
              <summary class="muted">{t("Do another workout")}</summary>
              {choices}
            </details>
          )}
        </section>
      )}
      {!workout && sets.length + visit.extras.length === 0 && (
        <Empty icon="gym" title={hasProfile ? t("No workout is planned today") : t("Log a workout")}>
          <p>
            {hasProfile
              ? t("Rest is part of the plan. To train anyway, pick a workout or add an exercise.")
              : t("Add an exercise and tick off your sets. Next time you will see what to beat.")}
          </p>
          {choices}
        </Empty>
      )}
      <Session workout={workout} sets={sets} kit={training.kit} pending={pending} visit={visit} onVisit={onVisit} />
      <div class="row spread">
        <button type="button" class="button small quiet" onClick={() => setDialog("plates")}>
          {t("Your plates and dumbbells")}
        </button>
        {hasProfile && !training.pause && (
          <button type="button" class="button small quiet" onClick={() => setDialog("pause")}>
            {t("Pause for illness")}
          </button>
        )}
      </div>
      {dialog === "plates" && <PlatesDialog kit={training.kit} onClose={() => setDialog(null)} />}
      {dialog === "pause" && <PauseDialog onClose={() => setDialog(null)} />}
    </>
  );
}
