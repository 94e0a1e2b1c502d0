import { useEffect } from "preact/hooks";
import type { Query } from "../api/useQuery";
import { t } from "../i18n/t";
import { whole } from "../ui/words";
import type { PastImport } from "./upload";

const POLL_MS = 600;

/** With `imports`, it follows the one that is running. A preview has no progress to follow. */
export function Waiting({ imports }: { imports: Query<PastImport[]> | null }) {
  const reload = imports?.reload;
  useEffect(() => {
    if (reload === undefined) return;
    let timer = 0;
    let isShown = true;
    const poll = () => {
      if (isShown) timer = window.setTimeout(() => reload().then(poll), POLL_MS);
    };
    poll();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [reload]);

  const progress = imports?.data?.find((each) => each.state === "running")?.progress;
  const words = progress?.rows
    ? t("Saving {done} of {all} rows…", { done: whole(progress.rows_done), all: whole(progress.rows) })
    : progress?.rows_done
      ? t("Read {done} rows…", { done: whole(progress.rows_done) })
      : t("Reading the file…");
  return (
    <div class="stack tight">
      <progress aria-label={t("Import")} max={progress?.rows || 1} value={progress?.rows ? progress.rows_done : 0} />
      <p class="muted">{words}</p>
    </div>
  );
}
