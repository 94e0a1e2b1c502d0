import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "../i18n/t";
import { ErrorNote } from "./Note";

/** Keeps the rest of the app usable when one part of it breaks. */
export function Contained({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <ErrorNote message={t("This part could not be shown.")} onRetry={reset} /> : children;
}
