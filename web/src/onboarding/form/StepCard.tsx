import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { useTask } from "../../api/useTask";
import { t } from "../../i18n/t";
import { ErrorNote } from "../../ui/Note";
import { addressOf } from "./steps";

interface Props {
  title: string;
  /** Where t("Back") leads, if anywhere. */
  previous?: number;
  action: string;
  task: ReturnType<typeof useTask>;
  onSubmit: () => Promise<void>;
  children: ComponentChildren;
}

export function StepCard({ title, previous, action, task, onSubmit, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("main")?.scrollTo(0, 0);
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    task.run(onSubmit);
  }

  return (
    <form class="card stack step-card" aria-busy={task.isBusy} onSubmit={submit}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
      <ErrorNote message={task.error} />
      <div class="row">
        {previous ? (
          <a class="button" href={addressOf(previous)}>
            {t("Back")}
          </a>
        ) : null}
        <button type="submit" class="button primary" aria-disabled={task.isBusy}>
          {action}
        </button>
      </div>
    </form>
  );
}
