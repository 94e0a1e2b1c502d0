import { undoReceipt } from "../api/actions";
import type { useTask } from "../api/useTask";
import { t } from "../i18n/t";

interface Props {
  verb?: "Undo" | "Redo";
  subject: string;
  receiptId: string;
  task: ReturnType<typeof useTask>;
  onUndone: () => unknown;
}

export function UndoButton({ verb = "Undo", subject, receiptId, task, onUndone }: Props) {
  async function undo() {
    await undoReceipt(receiptId);
    await onUndone();
  }
  return (
    <button
      type="button"
      class="button small"
      aria-label={verb === "Undo" ? t("Undo: {subject}", { subject }) : t("Redo: {subject}", { subject })}
      aria-disabled={task.isBusy}
      onClick={() => task.run(undo)}
    >
      {verb === "Undo" ? t("Undo") : t("Redo")}
    </button>
  );
}
