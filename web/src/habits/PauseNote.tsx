import { runAction } from "../api/actions";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { dayAndMonth } from "../time/dates";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/Note";
import { toastResult } from "../ui/toast";

/** The pause that covers today, or else the next one. */
export function PauseNote({ pauses }: { pauses: readonly { first_day: string; last_day: string | null }[] }) {
  const { today } = useSession().clock;
  const task = useTask();
  const [pause] = pauses
    .filter(({ last_day }) => (last_day ?? today) >= today)
    .sort((one, other) => one.first_day.localeCompare(other.first_day));
  if (pause === undefined) return null;
  const from = dayAndMonth(pause.first_day);
  const resume = async () => toastResult(t("Resumed"), await runAction({ type: "ResumeCoaching" }));
  return (
    <>
      <div class="note warning">
        <Icon name="pause" />
        <p>
          {pause.last_day
            ? t("Paused from {from} to {until}. Streaks are kept.", { from, until: dayAndMonth(pause.last_day) })
            : t("Paused from {from}. Streaks are kept.", { from })}
        </p>
        <button type="button" class="button small" aria-disabled={task.isBusy} onClick={() => task.run(resume)}>
          {t("Resume")}
        </button>
      </div>
      <ErrorNote message={task.error} />
    </>
  );
}
