import type { OnboardingState } from "../../api/types";
import { useQuery } from "../../api/useQuery";
import { useTask } from "../../api/useTask";
import { useSession } from "../../app/session";
import { t } from "../../i18n/t";
import { Facts } from "../../ui/Facts";
import { Warnings } from "../../ui/Note";
import { whole } from "../../ui/words";
import { answersOf, isConversationFinished } from "./answers";
import { suggestCalories } from "./requests";
import { StepCard } from "./StepCard";
import { addressOf, askedIn, CALORIES_STEP, STEPS } from "./steps";
import { answerText } from "./wording";

function whichAnswersCount(state: OnboardingState): string | null {
  if (isConversationFinished(state)) {
    return t(
      "You have already answered everything in the conversation. Those answers win: your plans will be made from them, and not from the ones below. You can change them in chat afterwards.",
    );
  }
  if (!Object.values(state.agent_context).some(Boolean)) return null;
  return t(
    "You also began the conversation. Your plans will be made from the answers below alone, so a plan that you saw there may change.",
  );
}

export function Review({ state, onFinish }: { state: OnboardingState; onFinish: () => Promise<void> }) {
  const { units } = useSession().me;
  const answers = answersOf(state);
  const notice = whichAnswersCount(state);
  // The calories stay as saved when an answer that they were suggested from is changed.
  const suggested = useQuery(() => suggestCalories(answers)).data?.figures.daily_calorie_target;
  return (
    <StepCard
      title={t("Review")}
      previous={STEPS.length}
      action={t("Make my plans")}
      task={useTask()}
      onSubmit={onFinish}
    >
      {notice && <Warnings warnings={[{ message: notice }]} />}
      <div class="review">
        {STEPS.map((step, at) => (
          <section key={step.number} class="stack tight" aria-label={step.title}>
            <div class="row spread">
              <h3>{step.title}</h3>
              <a
                class="button small quiet"
                href={addressOf(at + 1)}
                aria-label={t("Change {subject}", { subject: step.title })}
              >
                {t("Change")}
              </a>
            </div>
            <Facts facts={askedIn(step, answers).map((each) => [each.label, answerText(each, answers, units)])} />
            {step.number === CALORIES_STEP && suggested && suggested !== answers.daily_calorie_target && (
              <small>{t("The suggestion for these answers is {kcal} kcal.", { kcal: whole(suggested) })}</small>
            )}
          </section>
        ))}
      </div>
    </StepCard>
  );
}
