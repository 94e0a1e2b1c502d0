import type { ComponentChildren } from "preact";
import type { Query } from "../api/useQuery";
import { t } from "../i18n/t";
import { ErrorNote } from "./Note";

/** A query's answer, or that it is loading, or why it failed. */
export function Loaded<T>({ query, children }: { query: Query<T>; children: (data: T) => ComponentChildren }) {
  return (
    <>
      <ErrorNote message={query.error} onRetry={query.reload} />
      {query.data !== undefined && children(query.data)}
      {query.data === undefined && query.error === null && (
        <p class="loading" role="status">
          {t("Loading…")}
        </p>
      )}
    </>
  );
}
