import type { ComponentChildren } from "preact";
import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import { Dialog } from "./Dialog";
import { ErrorNote } from "./Note";

interface Props {
  title: string;
  action: string;
  isDangerous?: boolean;
  /** What it throws is shown in the form, which stays open. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** A sheet with one form, and its buttons under the thumb. */
export function FormDialog({ title, action, isDangerous = false, onSubmit, onClose, children }: Props) {
  const task = useTask();
  function submit(event: Event) {
    event.preventDefault();
    task.run(onSubmit);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" aria-busy={task.isBusy} onSubmit={submit}>
        {children}
        <div class="dialog-actions">
          <ErrorNote message={task.error} />
          <button type="button" class="button" onClick={onClose}>
            {t("Cancel")}
          </button>
          <button type="submit" class={isDangerous ? "button danger" : "button primary"} aria-disabled={task.isBusy}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
