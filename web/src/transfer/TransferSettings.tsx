import { api, body } from "../api/client";
import { useQuery } from "../api/useQuery";
import { t } from "../i18n/t";
import { ExportCard } from "./ExportCard";
import { ImportFlow } from "./ImportFlow";
import { PastImports } from "./PastImports";
import "./transfer.css";

export function TransferSettings() {
  const imports = useQuery(
    async () => (await body(api.GET("/api/v1/imports", { params: { query: { limit: 20 } } }))).items,
  );
  return (
    <>
      <section class="card stack tight">
        <h2>{t("Import")}</h2>
        <ImportFlow imports={imports} />
        <PastImports imports={imports} />
      </section>
      <ExportCard />
    </>
  );
}
