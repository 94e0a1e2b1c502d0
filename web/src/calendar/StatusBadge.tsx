import type { AgendaItem } from "../api/types";
import { t } from "../i18n/t";

const WORDS = {
  partial: t("Partly done"),
  done: t("Done"),
  skipped: t("Skipped"),
  missed: t("Missed"),
  paused: t("Paused"),
};

/** Nothing for what is still to come. */
export function StatusBadge({ status }: Pick<AgendaItem, "status">) {
  if (status === "planned" || status === "due") return null;
  return <span class={status === "done" ? "badge good" : "badge"}>{WORDS[status]}</span>;
}
