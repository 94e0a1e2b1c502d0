import type { Query } from "../api/useQuery";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { dateAt } from "../time/zones";
import { ErrorNote } from "../ui/Note";
import { UndoButton } from "../ui/UndoButton";
import { addsAnything, type PastImport } from "./upload";
import { createdWords, fullDate } from "./words";

export function PastImports({ imports }: { imports: Query<PastImport[]> }) {
  const { clock, reload } = useSession();
  const task = useTask();
  const shown = (imports.data ?? []).filter(({ state, report }) =>
    report ? addsAnything(report) : state === "interrupted",
  );
  if (shown.length === 0) return null;
  return (
    <>
      <h3>{t("Past imports")}</h3>
      <ul class="divided">
        {shown.map(({ id, filename, started_at, state, report }) => (
          <li key={id} class="list-row">
            <div class="list-words import-words">
              <strong>{filename ?? t("Import")}</strong>
              <small>
                {[
                  fullDate(dateAt(started_at, clock.timezone)),
                  ...(report ? createdWords(report) : [t("Interrupted, so nothing was added")]),
                ].join(" · ")}
              </small>
            </div>
            {state === "undone" && <span class="badge">{t("Undone")}</span>}
            {state === "done" && report?.receipt_id && (
              <UndoButton
                subject={filename ?? t("Import")}
                receiptId={report.receipt_id}
                task={task}
                onUndone={() => Promise.all([imports.reload(), report.format === "stead" && reload()])}
              />
            )}
          </li>
        ))}
      </ul>
      <ErrorNote message={task.error} />
    </>
  );
}
