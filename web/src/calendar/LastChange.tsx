import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import { Icon } from "../ui/Icon";
import { ErrorNote, Warnings } from "../ui/Note";
import { UndoButton } from "../ui/UndoButton";

export interface Change {
  text: string;
  receiptId: string | null;
  warnings: readonly { message: string }[];
}

interface Props {
  change: Change;
  onUndone: () => Promise<void>;
  onDismiss: () => void;
}

export function LastChange({ change: { text, receiptId, warnings }, onUndone, onDismiss }: Props) {
  const task = useTask();

  return (
    <div class="card last-change">
      <div class="row">
        <p>{text}</p>
        {receiptId && <UndoButton subject={text} receiptId={receiptId} task={task} onUndone={onUndone} />}
        <button type="button" class="icon-button" aria-label={t("Dismiss")} onClick={onDismiss}>
          <Icon name="close" />
        </button>
      </div>
      <Warnings warnings={warnings} />
      <ErrorNote message={task.error} />
    </div>
  );
}
