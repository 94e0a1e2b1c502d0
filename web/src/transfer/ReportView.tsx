import { t, tn } from "../i18n/t";
import { Warnings } from "../ui/Note";
import { whole } from "../ui/words";
import { addsAnything, type Report } from "./upload";
import { createdWords, skippedWords, sourceWords, spanWords } from "./words";

const SHOWN_PROBLEMS = 200;

export function ReportView({ report }: { report: Report }) {
  const source = sourceWords(report);
  const { first_date: first, last_date: last } = report;
  return (
    <>
      <p>
        {!addsAnything(report)
          ? t("This file from {source} has nothing new.", { source })
          : report.dry_run
            ? t("This file from {source} will add:", { source })
            : t("Imported from {source}:", { source })}
      </p>
      {addsAnything(report) && (
        <ul class="import-counts">
          {createdWords(report).map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ul>
      )}
      <p class="muted">
        {first && last && `${spanWords(first, last)} `}
        {skippedWords(report).join(" ")}
      </p>
      <Warnings warnings={report.warnings} />
      {report.problem_count > 0 && <Problems report={report} />}
    </>
  );
}

function Problems({ report: { problems, problem_count: count } }: { report: Report }) {
  return (
    <details class="fold" open={count <= 5}>
      <summary class="danger-text">{tn(count, "{n} problem", "{n} problems", { n: whole(count) })}</summary>
      <ul class="import-problems">
        {problems.slice(0, SHOWN_PROBLEMS).map(({ file, row, message }, index) => (
          <li key={index}>
            <strong>{[file, row && t("Row {row}", { row: String(row) })].filter(Boolean).join(" · ")}</strong> {message}
          </li>
        ))}
        {count > SHOWN_PROBLEMS && <li class="muted">{t("And {n} more.", { n: whole(count - SHOWN_PROBLEMS) })}</li>}
      </ul>
    </details>
  );
}
