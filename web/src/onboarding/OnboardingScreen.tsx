import { useEffect, useState } from "preact/hooks";
import { ApiError, api, body } from "../api/client";
import type { OnboardingState, Schemas } from "../api/types";
import { useQuery } from "../api/useQuery";
import { useTask } from "../api/useTask";
import { redirect } from "../app/route";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { Loaded } from "../ui/Loaded";
import { Warnings } from "../ui/Note";
import { PageHeader } from "../ui/PageHeader";
import { completeOnboarding } from "./complete";
import { Form } from "./form/Form";
import { StepCard } from "./form/StepCard";
import { firstOpenPlace, REVIEW_PLACE } from "./form/steps";
import { Interview } from "./Interview";
import { FORM_PARTS, Progress, STEP_COUNT } from "./Progress";

/** `prompt` is null where the conversation is switched off. */
async function loadPosition() {
  const [state, prompt] = await Promise.all([
    body(api.GET("/api/v1/onboarding/state")),
    body(api.GET("/api/v1/onboarding/prompt")).catch((error) => {
      if (error instanceof ApiError && error.code === "AGENT_ONBOARDING_OFF") return null;
      throw error;
    }),
  ]);
  return { state, prompt };
}

/** The place asked for, unless an earlier step is still open. */
function placeIn(state: OnboardingState, asked: string | undefined): number {
  return Math.min(firstOpenPlace(state), asked?.match(/^[1-9]$/) ? Number(asked) : REVIEW_PLACE);
}

export function OnboardingScreen({ wantsForm, formPlace }: { wantsForm: boolean; formPlace?: string }) {
  const { hasProfile, reload } = useSession();
  const position = useQuery(loadPosition);
  const [lastWarnings, setLastWarnings] = useState<Schemas["Notice"][]>([]);
  const hasWarnings = lastWarnings.length > 0;
  const { state, prompt } = position.data ?? {};
  // With the form filled in, the conversation has nothing to ask, and would lock the profile without a review.
  const canTalk = state && prompt && firstOpenPlace(state) < REVIEW_PLACE;
  const isTalking = canTalk && !wantsForm;
  const step = state && (isTalking ? state.current_step : placeIn(state, formPlace));

  useEffect(() => {
    if (hasProfile && !hasWarnings) redirect("#/chat/welcome");
  }, [hasProfile, hasWarnings]);

  async function finish() {
    setLastWarnings(await completeOnboarding());
    await reload();
  }

  if (hasWarnings) return <Ready warnings={lastWarnings} onRead={() => setLastWarnings([])} />;
  return (
    <div class={isTalking ? "page narrow fitted onboarding" : "page narrow onboarding"}>
      <PageHeader
        title={t("Set up your plans")}
        subtitle={step ? t("Step {step} of {count}", { step, count: STEP_COUNT }) : undefined}
      >
        <a class="button small" href="#/chat">
          {t("Skip for now")}
        </a>
      </PageHeader>
      <Loaded query={position}>
        {({ state }) =>
          isTalking ? (
            <Interview state={state} prompt={prompt} onAnswered={position.reload} />
          ) : (
            <>
              <Progress parts={FORM_PARTS} current={placeIn(state, formPlace)} />
              <Form state={state} place={placeIn(state, formPlace)} onAnswered={position.reload} onFinish={finish} />
            </>
          )
        }
      </Loaded>
      {canTalk && (
        <a class="other-way" href={isTalking ? "#/onboarding/form" : "#/onboarding"}>
          {isTalking ? t("Use a form instead") : t("Back to the conversation")}
        </a>
      )}
    </div>
  );
}

/** The form shows no plan before it is made, so this is the first that the user hears of its warnings. */
function Ready({ warnings, onRead }: { warnings: Schemas["Notice"][]; onRead: () => void }) {
  return (
    <div class="page narrow onboarding">
      <PageHeader title={t("Your plans are ready")} />
      <StepCard title={t("Before you start")} action={t("Continue")} task={useTask()} onSubmit={async () => onRead()}>
        <Warnings warnings={warnings} />
      </StepCard>
    </div>
  );
}
