import { useState } from "preact/hooks";
import { runAction } from "../api/actions";
import { ApiError } from "../api/client";
import { t } from "../i18n/t";
import { InputField } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { toastResult } from "../ui/toast";
import { BLANK_PART, BreakdownParts, keptHabits, type Part, partsOf } from "./BreakdownParts";

/** Asks for a goal, suggests its parts, and creates them as the user leaves them. */
export function BreakdownForm({ onClose }: { onClose: () => void }) {
  const [title, setTitle] = useState("");
  const [parts, setParts] = useState<Part[] | null>(null);
  const [receiptId, setReceiptId] = useState<string | null>(null);

  async function suggest() {
    try {
      const suggestion = await runAction({ type: "SuggestBreakdown", title });
      setReceiptId(suggestion.receiptId);
      setParts(partsOf(suggestion.suggestedSubHabits));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "UNKNOWN_GOAL")) throw error;
      setParts([BLANK_PART]);
    }
  }

  async function confirm() {
    const subHabits = keptHabits(parts ?? []);
    const result = await runAction(
      receiptId
        ? { type: "Confirm", receiptId, edits: { suggestedSubHabits: subHabits } }
        : { type: "CreateHabit", title, frequencyUnit: "Day", subHabits },
    );
    toastResult(t("Saved “{title}”.", { title }), result);
    onClose();
  }

  if (parts === null) {
    return (
      <FormDialog
        key="goal"
        title={t("Break down a goal")}
        action={t("Suggest steps")}
        onSubmit={suggest}
        onClose={onClose}
      >
        <InputField
          label={t("What do you want to achieve?")}
          hint={t("Such as “sleep better” or “run a 5k”.")}
          required
          autofocus
          maxLength={200}
          value={title}
          onValue={setTitle}
        />
      </FormDialog>
    );
  }
  return (
    <FormDialog key="parts" title={title} action={t("Confirm")} onSubmit={confirm} onClose={onClose}>
      <p class="muted">
        {receiptId
          ? t("Change anything you like. Nothing is created until you confirm.")
          : t("There are no ready steps for this goal. Which parts should it have?")}
      </p>
      <BreakdownParts parts={parts} onParts={setParts} />
    </FormDialog>
  );
}
