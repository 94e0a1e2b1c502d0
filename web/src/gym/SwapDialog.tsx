import { useState } from "preact/hooks";
import { t } from "../i18n/t";
import { enqueue } from "../offline/queue";
import { Checkbox } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toastQueued } from "../ui/toast";
import type { PlannedLift } from "./training";
import { liftName } from "./words";

export function SwapDialog({ lift, date, onClose }: { lift: PlannedLift; date: string; onClose: () => void }) {
  const [isForGood, setForGood] = useState(false);

  function swap(other: PlannedLift["swaps"][number]) {
    const label = t("Swapped for {name}", { name: liftName(other) });
    const fields = { exercise: lift.exercise_id, replacement: other.exercise_id, date: isForGood ? null : date };
    const key = enqueue({ type: "SwapExercise", ...fields }, label);
    toastQueued(label, key);
    onClose();
  }

  return (
    <Dialog title={t("Swap {name}", { name: liftName(lift) })} onClose={onClose}>
      <p class="muted">{t("These do the same work, and suit your equipment and limitations.")}</p>
      <Checkbox checked={isForGood} onChecked={setForGood}>
        {t("Keep the swap for every week")}
      </Checkbox>
      <ul class="divided">
        {lift.swaps.map((other) => (
          <li key={other.exercise_id}>
            <button type="button" class="list-row lift-choice" onClick={() => swap(other)}>
              <span class="list-words">{liftName(other)}</span>
              <Icon name="swap" />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
