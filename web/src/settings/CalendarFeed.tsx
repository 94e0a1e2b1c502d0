import { useState } from "preact/hooks";
import { api, body } from "../api/client";
import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import { ErrorNote } from "../ui/Note";
import { toast } from "../ui/toast";
import { Secret } from "./Secret";

/** Asking for the address makes one, so it is only asked for when the user wants it. */
export function CalendarFeed() {
  const [url, setUrl] = useState<string | null>(null);
  const task = useTask();

  const show = async () => setUrl((await body(api.GET("/api/v1/calendar/feed"))).url);

  async function revoke() {
    await api.DELETE("/api/v1/calendar/feed");
    setUrl(null);
    toast(t("Revoked. That address no longer works."));
  }

  return (
    <section class="card stack tight">
      <h2>{t("Calendar feed")}</h2>
      <p class="muted">
        {t("See your events and workouts in another calendar app. Anyone with the address can read them.")}
      </p>
      {url && <Secret label={t("Feed address")} value={url} />}
      <div class="row">
        <button type="button" class={url ? "button danger" : "button"} onClick={() => task.run(url ? revoke : show)}>
          {url ? t("Revoke address") : t("Show address")}
        </button>
      </div>
      <ErrorNote message={task.error} />
    </section>
  );
}
