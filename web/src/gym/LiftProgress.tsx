import { useState } from "preact/hooks";
import { api, body } from "../api/client";
import type { Schemas } from "../api/types";
import { t } from "../i18n/t";
import { useCached } from "../offline/useCached";
import { Chart, type Series } from "../ui/Chart";
import { Empty } from "../ui/Empty";
import { SelectField } from "../ui/Field";
import { Loaded } from "../ui/Loaded";
import { decimal } from "../ui/numbers";
import { Stats } from "../ui/Stats";
import "./gym.css";
import { loadLift, useLiftsDone } from "./library";
import { RenameDialog } from "./RenameDialog";
import { liftName, secondsText, targetText, weightText } from "./words";

const RECORDS: Record<Schemas["Record"]["kind"], string> = {
  weight: t("Heaviest"),
  estimated_1rm: t("Best estimated 1RM"),
  reps: t("Most reps"),
  duration: t("Longest hold"),
};

const MUSCLES: Record<string, string> = {
  chest: t("Chest|muscle"),
  back: t("Back|muscle"),
  shoulders: t("Shoulders|muscle"),
  biceps: t("Biceps|muscle"),
  triceps: t("Triceps|muscle"),
  quads: t("Quads|muscle"),
  hamstrings: t("Hamstrings|muscle"),
  glutes: t("Glutes|muscle"),
};

export function LiftProgress() {
  const lifts = useLiftsDone();
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <Loaded query={lifts}>
      {({ items }) =>
        items[0] === undefined ? (
          <Empty icon="gym" title={t("No workouts yet")}>
            <p>{t("Your records, estimated 1RM and weekly volume appear here once you have logged a set.")}</p>
            <a class="button primary" href="#/gym">
              {t("Log a workout")}
            </a>
          </Empty>
        ) : (
          <div class="columns">
            <section class="card stack tight">
              <h2>{t("Strength|chart")}</h2>
              <SelectField
                label={t("Exercise|name")}
                value={(items.find((each) => each.exercise_id === chosen) ?? items[0]).exercise_id}
                options={items.map((each) => [each.exercise_id, liftName(each)] as const)}
                onValue={setChosen}
              />
              <Lift
                id={(items.find((each) => each.exercise_id === chosen) ?? items[0]).exercise_id}
                onRenamed={setChosen}
              />
            </section>
            <Volume />
          </div>
        )
      }
    </Loaded>
  );
}

function Lift({ id, onRenamed }: { id: string; onRenamed: (id: string) => void }) {
  const [isRenaming, setRenaming] = useState(false);
  return (
    <Loaded query={useCached(`lift:${id}`, () => loadLift(id))}>
      {(lift) => (
        <>
          <Stats stats={lift.records.map((record) => [RECORDS[record.kind], recordText(record)] as const)} />
          <Chart title={liftName(lift)} dates={lift.trend.map(({ date }) => date)} {...plotOf(lift)} />
          <div class="row spread">
            <p class="muted">{t("Next time: {target}", { target: targetText(lift.target) })}</p>
            <button type="button" class="button small quiet" onClick={() => setRenaming(true)}>
              {t("Rename or merge")}
            </button>
          </div>
          {isRenaming && (
            <RenameDialog id={id} name={liftName(lift)} onRenamed={onRenamed} onClose={() => setRenaming(false)} />
          )}
        </>
      )}
    </Loaded>
  );
}

function recordText({ kind, value, unit }: Schemas["Record"]): string {
  if (kind === "duration") return secondsText(decimal(value));
  return kind === "reps" ? decimal(value) : weightText(value, unit);
}

/** Weights where there are any, or else seconds, or else reps. */
function plotOf({ trend, unit }: Schemas["LiftView"]): { series: Series[]; format?: (value: number) => string } {
  const values = (field: Exclude<keyof Schemas["TrendPoint"], "date">) => trend.map((point) => point[field]);
  if (values("top_weight").some(Boolean)) {
    const series: Series[] = [
      { label: t("Heaviest set"), values: values("top_weight"), kind: "points", tone: "cool" },
      { label: t("Estimated 1RM"), values: values("estimated_1rm") },
    ];
    return { series: series.filter((each) => each.values.some(Boolean)), format: (value) => weightText(value, unit) };
  }
  if (values("longest_seconds").some(Boolean)) {
    return { series: [{ label: t("Longest hold"), values: values("longest_seconds") }], format: secondsText };
  }
  return { series: [{ label: t("Most reps"), values: values("most_reps") }] };
}

function Volume() {
  const query = useCached("volume", () => body(api.GET("/api/v1/workouts/volume")));
  return (
    <section class="card stack tight">
      <h2>{t("Weekly volume")}</h2>
      <Loaded query={query}>
        {({ items: weeks }) => (
          <>
            <Chart
              title={t("Weekly volume")}
              dates={weeks.map((week) => week.start_date)}
              series={[{ label: t("Weight × reps"), values: weeks.map((week) => week.volume), kind: "bars" }]}
              format={(value) => weightText(Math.round(value), weeks[0]?.unit ?? "")}
            />
            <table class="table">
              <thead>
                <tr>
                  <th scope="col">{t("Sets by muscle")}</th>
                  <th scope="col">{t("Last week|sets")}</th>
                  <th scope="col">{t("This week|sets")}</th>
                </tr>
              </thead>
              <tbody>
                {Object.entries(MUSCLES).map(([muscle, name]) => (
                  <tr key={muscle}>
                    <th scope="row">{name}</th>
                    {weeks.slice(-2).map((week) => (
                      <td key={week.start_date}>{decimal(week.muscle_sets[muscle] ?? 0)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </>
        )}
      </Loaded>
    </section>
  );
}
