import { useState } from "preact/hooks";
import { runAction } from "../api/actions";
import { api, readPages } from "../api/client";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { useCached } from "../offline/useCached";
import { dayAndMonth } from "../time/dates";
import { cityOf } from "../time/zones";
import { InputField } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { ErrorNote } from "../ui/Note";
import { toastResult } from "../ui/toast";
import { ZoneField } from "../ui/ZoneField";

export function Trips() {
  const { today } = useSession().clock;
  const query = useCached("trips", () =>
    readPages((cursor) => api.GET("/api/v1/travel", { params: { query: { cursor } } })),
  );
  const [isAdding, setAdding] = useState(false);
  const task = useTask();
  const remove = async (travelId: string, name: string) =>
    toastResult(t("Removed {name}", { name }), await runAction({ type: "CancelTravel", travelId }));

  return (
    <section class="card stack tight">
      <h2>{t("Trips")}</h2>
      <p class="muted">{t("While you are away, workouts, meals and their reminders keep the local time there.")}</p>
      <Loaded query={query}>
        {({ items }) => (
          <ul class="divided">
            {items
              .filter(({ end_date }) => end_date >= today)
              .map(({ id, timezone, start_date, end_date }) => (
                <li key={id} class="list-row">
                  <span class="list-words">
                    <strong>{cityOf(timezone)}</strong>
                    <small>
                      {dayAndMonth(start_date)} – {dayAndMonth(end_date)}
                    </small>
                  </span>
                  <button
                    type="button"
                    class="icon-button"
                    aria-label={t("Remove {name}", { name: cityOf(timezone) })}
                    onClick={() => task.run(() => remove(id, cityOf(timezone)))}
                  >
                    <Icon name="trash" />
                  </button>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
      <ErrorNote message={task.error} />
      <div class="row">
        <button type="button" class="button" onClick={() => setAdding(true)}>
          {t("Add a trip")}
        </button>
      </div>
      {isAdding && <TripForm onClose={() => setAdding(false)} />}
    </section>
  );
}

function TripForm({ onClose }: { onClose: () => void }) {
  const { clock } = useSession();
  const [timezone, setTimezone] = useState(clock.timezone);
  const [startDate, setStartDate] = useState(clock.today);
  const [endDate, setEndDate] = useState("");

  async function save() {
    toastResult(t("Saved."), await runAction({ type: "SetTravel", timezone, startDate, endDate }));
    onClose();
  }

  return (
    <FormDialog title={t("Add a trip")} action={t("Add")} onSubmit={save} onClose={onClose}>
      <ZoneField value={timezone} likely={[clock.timezone]} onValue={setTimezone} />
      <div class="halves">
        <InputField label={t("From")} type="date" required value={startDate} onValue={setStartDate} />
        <InputField label={t("Until")} type="date" required min={startDate} value={endDate} onValue={setEndDate} />
      </div>
    </FormDialog>
  );
}
