import { useState } from "preact/hooks";
import { t } from "../i18n/t";
import { enqueue, queue, undoQueued } from "../offline/queue";
import { InputField, SelectField } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { NumberField } from "../ui/NumberField";
import { toastQueued } from "../ui/toast";
import type { DoneSet } from "./overlay";
import type { Kit, StoredSet } from "./training";
import { KINDS } from "./words";

/** Returns the key of the deletion, unless the set was still in the queue. */
export function removeSet(set: DoneSet, name: string): string | undefined {
  if (set.queueKey === undefined) {
    return enqueue({ type: "DeleteSets", setIds: [set.id] }, t("Delete a set of {name}", { name }));
  }
  undoQueued(set.queueKey);
}

interface Props {
  set: DoneSet;
  name: string;
  date: string;
  /** For a set that has no weight yet. */
  unit: Kit["unit"];
  onClose: () => void;
}

export function EditSet({ set, name, date, unit: usualUnit, onClose }: Props) {
  const [draft, setDraft] = useState<StoredSet>(set);
  const unit = set.unit ?? usualUnit;
  const bound = (field: "weight" | "reps" | "duration_seconds" | "distance_m" | "rpe") => ({
    value: draft[field],
    onValue: (value: number | null) => setDraft((old) => ({ ...old, [field]: value })),
  });

  async function save() {
    const { reps, weight, rpe, kind, duration_seconds: durationSeconds, distance_m: distanceM } = draft;
    const figures = { reps, weight, unit, rpe, kind, note: draft.note || null, durationSeconds, distanceM };
    const label = t("Correct a set of {name}", { name });
    if (set.queueKey) {
      const logged = queue.get().find(({ key }) => key === set.queueKey)?.action;
      undoQueued(set.queueKey);
      const when = logged?.type === "LogSets" && { doneAt: logged.doneAt, workoutName: logged.workoutName };
      enqueue({ ...when, type: "LogSets", exercise: set.exercise_id, date, sets: [figures] }, label);
    } else {
      enqueue({ type: "UpdateSet", setId: set.id, ...figures }, label);
    }
    onClose();
  }

  function remove() {
    const key = removeSet(set, name);
    toastQueued(t("Set deleted"), key);
    onClose();
  }

  return (
    <FormDialog title={name} action={t("Save")} onSubmit={save} onClose={onClose}>
      <div class="halves">
        <NumberField label={t("Weight ({unit})", { unit })} max={2500} {...bound("weight")} />
        {set.reps !== null && <NumberField label={t("Reps")} isWhole required max={1000} {...bound("reps")} />}
        {set.duration_seconds !== null && (
          <NumberField label={t("Seconds")} required min={1} max={86_400} {...bound("duration_seconds")} />
        )}
        {set.distance_m !== null && (
          <NumberField label={t("Metres")} required min={1} max={1_000_000} {...bound("distance_m")} />
        )}
        <SelectField
          label={t("Kind of set")}
          value={draft.kind}
          options={Object.entries(KINDS) as [StoredSet["kind"], string][]}
          onValue={(kind) => setDraft({ ...draft, kind })}
        />
        <NumberField label={t("Effort (RPE 1–10)")} min={1} max={10} {...bound("rpe")} />
      </div>
      <InputField
        label={t("Note|of a set")}
        maxLength={4000}
        value={draft.note ?? ""}
        onValue={(note) => setDraft({ ...draft, note })}
      />
      <button type="button" class="button quiet danger" onClick={remove}>
        {t("Delete this set")}
      </button>
    </FormDialog>
  );
}
