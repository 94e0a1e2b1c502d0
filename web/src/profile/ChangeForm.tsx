import { useState } from "preact/hooks";
import { runAction } from "../api/actions";
import type { Schemas } from "../api/types";
import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import type { Answers } from "../onboarding/form/answers";
import { QuestionField } from "../onboarding/form/QuestionField";
import { askedIn, CALORIES_STEP, type Step } from "../onboarding/form/steps";
import { FormDialog } from "../ui/FormDialog";
import { ErrorNote, Warnings } from "../ui/Note";
import { toastResult } from "../ui/toast";
import { changesOf, ESTIMATED } from "./answers";
import { ProfileChanges } from "./ProfileChanges";

/** Asks one step's questions again, shows what the answers would do to the plans, and applies that on a yes. */
export function ChangeForm({ step, saved, onClose }: { step: Step; saved: Answers; onClose: () => void }) {
  const [answers, setAnswers] = useState(saved);
  const [suggestion, setSuggestion] = useState<Schemas["ActionResult"] | null>(null);
  const estimating = useTask();

  async function suggest(changes: Record<string, unknown>) {
    if (Object.keys(changes).length === 0) throw new Error(t("Nothing has been changed."));
    setSuggestion(await runAction({ type: "UpdateProfile", changes }));
  }

  async function confirm(receiptId: string) {
    toastResult(t("Profile updated"), await runAction({ type: "Confirm", receiptId }));
    onClose();
  }

  if (suggestion) {
    return (
      <FormDialog
        key="confirm"
        title={t("This would change")}
        action={t("Confirm")}
        onSubmit={() => confirm(suggestion.receiptId as string)}
        onClose={() => setSuggestion(null)}
      >
        <ProfileChanges changes={suggestion.detail.changes as Schemas["ProfileChange"][]} />
        <Warnings warnings={suggestion.warnings} />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      key="ask"
      title={step.title}
      action={t("Preview")}
      onSubmit={() => suggest(changesOf(saved, answers))}
      onClose={onClose}
    >
      <div class="halves">
        {askedIn(step, answers).map((question) => (
          <QuestionField
            key={question.name}
            question={question}
            answers={answers}
            saved={saved}
            faults={[]}
            onValue={(value) => setAnswers((earlier) => ({ ...earlier, [question.name]: value }))}
          />
        ))}
      </div>
      {step.number === CALORIES_STEP && (
        <button type="button" class="button quiet" onClick={() => estimating.run(() => suggest(ESTIMATED))}>
          {t("Let Stead work these out")}
        </button>
      )}
      <ErrorNote message={estimating.error} />
    </FormDialog>
  );
}
