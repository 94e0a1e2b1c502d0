import { api } from "../api/client";
import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import { ErrorNote } from "../ui/Note";

async function download() {
  const { data, response } = await api.GET("/api/v1/export", { parseAs: "blob" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(data as Blob);
  link.download = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "stead.zip";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function ExportCard() {
  const task = useTask();
  return (
    <section class="card stack tight">
      <h2>{t("Export")}</h2>
      <p class="muted">
        {t("All of your data in one zip, as JSON and as spreadsheets. Any Stead can import it again.")}
      </p>
      <div class="row">
        <button type="button" class="button" aria-disabled={task.isBusy} onClick={() => task.run(download)}>
          {task.isBusy ? t("Preparing…") : t("Download my data")}
        </button>
      </div>
      <ErrorNote message={task.error} />
    </section>
  );
}
