import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { WEEKDAYS, weekdayLabel } from "../time/dates";
import { cityOf } from "../time/zones";
import { InputField, SelectField } from "../ui/Field";
import { ErrorNote } from "../ui/Note";
import { ZoneField } from "../ui/ZoneField";

const UNITS = [
  ["metric", t("Metric (kg, cm)")],
  ["imperial", t("Imperial (lb, ft)")],
] as const;

export function Preferences() {
  const { me, clock, reload } = useSession();
  const [changes, setChanges] = useState<Schemas["UpdateSettings"]>({});
  const [isSaved, setSaved] = useState(false);
  const task = useTask();

  function change(values: Schemas["UpdateSettings"]) {
    setChanges({ ...changes, ...values });
    setSaved(false);
  }

  function save(event: Event) {
    event.preventDefault();
    task.run(async () => {
      await api.PATCH("/api/v1/me", { body: changes });
      await reload();
      setChanges({});
      setSaved(true);
    });
  }

  return (
    <form class="card stack" onSubmit={save}>
      <h2>{t("Time and units")}</h2>
      <ZoneField
        hint={t("For reminders, and for a device that does not give its own. This one is using {city} time.", {
          city: cityOf(clock.timezone),
        })}
        value={changes.timezone ?? me.timezone ?? "UTC"}
        likely={[clock.timezone]}
        onValue={(timezone) => change({ timezone })}
      />
      <InputField
        label={t("Day starts at")}
        hint={t("A habit logged before this time counts for the day before.")}
        type="time"
        required
        value={changes.dayStartsAt ?? me.day_starts_at}
        onValue={(dayStartsAt) => change({ dayStartsAt })}
      />
      <div class="halves">
        <SelectField
          label={t("Units")}
          options={UNITS}
          value={changes.units ?? me.units}
          onValue={(units) => change({ units })}
        />
        <SelectField
          label={t("Week starts on")}
          options={WEEKDAYS.map((day) => [day, weekdayLabel(day)] as const)}
          value={changes.weekStartsOn ?? me.week_starts_on}
          onValue={(weekStartsOn) => change({ weekStartsOn })}
        />
      </div>
      <ErrorNote message={task.error} />
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={task.isBusy}>
          {t("Save")}
        </button>
        <span class="muted" role="status">
          {isSaved && t("Saved.")}
        </span>
      </div>
    </form>
  );
}
