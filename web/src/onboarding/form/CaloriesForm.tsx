import { messageOf } from "../../api/client";
import { useQuery } from "../../api/useQuery";
import { t } from "../../i18n/t";
import { Loaded } from "../../ui/Loaded";
import { Warnings } from "../../ui/Note";
import { whole } from "../../ui/words";
import { COMMON_FIGURES, type Suggestion, suggestCalories } from "./requests";
import { StepForm, type StepProps } from "./StepForm";

/** The step can be answered without a suggestion. */
const withoutEstimate = (error: unknown): Suggestion => ({
  figures: COMMON_FIGURES,
  isEstimate: false,
  warnings: [{ code: "NO_ESTIMATE", message: messageOf(error) }],
});

/** The calories step, which starts from the server's suggestion. */
export function CaloriesForm(props: StepProps & { edits: Partial<StepProps["answers"]> }) {
  const { saved, edits, onEdit } = props;
  const suggestion = useQuery(() => suggestCalories(saved).catch(withoutEstimate));
  return (
    <Loaded query={suggestion}>
      {({ figures, isEstimate, warnings }) => {
        const names = Object.keys(figures) as (keyof typeof figures)[];
        const blanks = names.filter((name) => saved[name] === null).map((name) => [name, figures[name]]);
        const answers = { ...saved, ...Object.fromEntries(blanks), ...edits };
        return (
          <StepForm {...props} answers={answers}>
            <p class="muted">
              {t("Suggested: {kcal} kcal a day.", { kcal: whole(figures.daily_calorie_target) })}{" "}
              {isEstimate
                ? t("It is worked out from your answers.")
                : t("Without an estimate from your age, height and weight, that is only a common starting point.")}{" "}
              {t("Protein, carbs and fats must add up to 100%.")}
            </p>
            <Warnings warnings={warnings} />
            <div>
              <button
                type="button"
                class="button small"
                disabled={names.every((name) => answers[name] === figures[name])}
                onClick={() => onEdit(figures)}
              >
                {t("Use the suggestion")}
              </button>
            </div>
          </StepForm>
        );
      }}
    </Loaded>
  );
}
