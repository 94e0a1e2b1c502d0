import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import { ErrorNote } from "../ui/Note";

/** A token or an invitation in its list. */
export function Revocable({ name, detail, onRevoke }: { name: string; detail: string; onRevoke: () => Promise<void> }) {
  const task = useTask();
  return (
    <li>
      <div class="list-row">
        <span class="list-words">
          <strong>{name}</strong>
          <small>{detail}</small>
        </span>
        <button
          type="button"
          class="button small danger"
          aria-label={t("Revoke {name}", { name })}
          onClick={() => task.run(onRevoke)}
        >
          {t("Revoke")}
        </button>
      </div>
      <ErrorNote message={task.error} />
    </li>
  );
}
