import { useEffect, useState } from "preact/hooks";
import { api, body } from "../api/client";
import type { ChatMessage, OnboardingState, Schemas } from "../api/types";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import { Composer } from "../chat/Composer";
import { ReplyText } from "../chat/ReplyText";
import { Transcript, Turn } from "../chat/Transcript";
import { useHistory } from "../chat/useHistory";
import { useSending } from "../chat/useSending";
import { t } from "../i18n/t";
import { clientTime } from "../time/clientTime";
import { ErrorNote } from "../ui/Note";
import { completeOnboarding } from "./complete";
import { AGENTS, Progress } from "./Progress";
import { proposalsOf, ReplyWithPlan } from "./proposals";

interface Props {
  state: OnboardingState;
  /** The question that is open. */
  prompt: Schemas["OnboardingAnswer"];
  onAnswered: () => Promise<void>;
}

export function Interview({ state, prompt, onAnswered }: Props) {
  const session = useSession();
  const history = useHistory("onboarding");
  const completion = useTask();
  // The first question is not stored with the conversation, so it is kept here once it has been answered.
  const [greeting, setGreeting] = useState<string | null>(null);
  const messages = history.data?.messages ?? [];
  const last = messages.at(-1);

  const complete = () =>
    completion.run(async () => {
      await completeOnboarding();
      await session.reload();
    });

  const sending = useSending(async ({ id, text }) => {
    if (last === undefined) setGreeting(prompt.message);
    const request = { message: text, key: id, clientTime: clientTime() };
    const answer = await body(api.POST("/api/v1/onboarding/chat", { body: request }));
    await Promise.all([history.reload(), onAnswered()]);
    if (answer.next_action === "complete_onboarding") await complete();
  });

  // For a user who left between the last answer and the completion.
  useEffect(() => {
    if (prompt.next_action === "complete_onboarding") complete();
  }, []);

  // The history ends on the open question, unless it is empty or later answers were given outside the conversation.
  const needsPrompt = last === undefined || (!sending.isBusy && last.agent !== prompt.agent_type);

  /** A plan is shown with the reply that last proposed it, or with the open question if that is about it. */
  function reply(text: string, message: ChatMessage | null) {
    const proposal = proposalsOf(state).findLast(({ action, agent }) => {
      const proposer = messages.findLast((each) => each.actions.some(({ type, state }) => type === action && state));
      return proposer ? proposer === message : agent === state.current_agent && message === (needsPrompt ? null : last);
    });
    return proposal ? <ReplyWithPlan text={text} proposal={proposal} /> : <ReplyText text={text} />;
  }

  return (
    <>
      <Progress parts={AGENTS} current={state.current_step} />
      <Transcript
        history={history}
        sending={sending}
        opening={
          last &&
          greeting && (
            <Turn speaker="assistant">
              <ReplyText text={greeting} />
            </Turn>
          )
        }
        closing={needsPrompt && <Turn speaker="assistant">{reply(prompt.message, null)}</Turn>}
        renderReply={(message) => reply(message.text, message)}
      />
      <ErrorNote message={completion.error} onRetry={complete} />
      <Composer
        sending={sending}
        quickReplies={needsPrompt ? prompt.quick_replies : last.quickReplies}
        placeholder={t("Answer in your own words")}
      />
    </>
  );
}
