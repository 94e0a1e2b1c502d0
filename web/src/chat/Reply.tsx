import type { ChatMessage } from "../api/types";
import { Loaded } from "../ui/Loaded";
import { ReplyText } from "./ReplyText";
import { ResultCard } from "./ResultCard";
import { replyParts } from "./replyParts";
import { SuggestionCard } from "./SuggestionCard";
import { useHistory } from "./useHistory";

/** A reply's text, with a card for each thing that it did or suggests. */
export function Reply({ message, onChanged }: { message: ChatMessage; onChanged: () => Promise<void> }) {
  return replyParts(message.text, message.actions).map((part, index) => {
    if (typeof part === "string") return <ReplyText key={index} text={part} />;
    const Card = part.status === "Suggestion" ? SuggestionCard : ResultCard;
    return <Card key={index} action={part} onChanged={onChanged} />;
  });
}

export function LastReply() {
  const history = useHistory("general");
  const last = history.data?.messages.at(-1);
  return (
    <div class="turn assistant">
      <Loaded query={history}>{() => last && <Reply message={last} onChanged={history.reload} />}</Loaded>
    </div>
  );
}
