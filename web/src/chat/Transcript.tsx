import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatMessage } from "../api/types";
import { t } from "../i18n/t";
import { Loaded } from "../ui/Loaded";
import type { History } from "./useHistory";
import type { Sending } from "./useSending";

interface Props {
  history: History;
  sending: Sending;
  /** What comes before the first message. */
  opening?: ComponentChildren;
  /** What follows the last. */
  closing?: ComponentChildren;
  /** The reply so far, while it streams in. */
  partialReply?: string;
  renderReply: (message: ChatMessage) => ComponentChildren;
}

export function Transcript({ history, sending, opening, closing, partialReply, renderReply }: Props) {
  const scroller = useRef<HTMLElement>(null);
  const { outgoing, isBusy, draft } = sending;
  const isLoaded = history.data !== undefined;
  const newestId = history.data?.messages.at(-1)?.id;

  // The stored turn can arrive while its sender is still busy, and then stands in for the pending one.
  const newestBeforeSending = useRef(newestId);
  if (!isBusy) newestBeforeSending.current = newestId;
  const isPending = isBusy && newestId === newestBeforeSending.current;
  const hasFailed = !isBusy && draft.trim() !== outgoing?.text;

  // A reply that is taller than the screen is shown from its start.
  useLayoutEffect(() => {
    [...(scroller.current?.querySelectorAll(".turn") ?? [])].at(-1)?.scrollIntoView({ block: "start" });
  }, [newestId, isPending, isLoaded]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls has to be reachable by keyboard
    <section class="transcript" ref={scroller} aria-label={t("Conversation")} tabIndex={0}>
      <div class="turns">
        {history.data && (
          <>
            {history.data.hasMore && (
              <button type="button" class="button quiet" onClick={history.showEarlier}>
                {t("Show earlier messages")}
              </button>
            )}
            <div class="turns" role="log">
              {!history.data.hasMore && opening}
              {history.data.messages.map((message) => (
                <Turn key={message.id} speaker={message.role}>
                  {message.role === "user" ? message.text : renderReply(message)}
                </Turn>
              ))}
              {closing}
            </div>
          </>
        )}
        <Loaded query={history}>{() => null}</Loaded>
        {outgoing && (isPending || hasFailed) && (
          <div class="turns" aria-hidden={isBusy}>
            <Turn speaker="user">{outgoing.text}</Turn>
            {isBusy && <Turn speaker="assistant">{partialReply || <span class="loading">{t("Thinking…")}</span>}</Turn>}
          </div>
        )}
      </div>
    </section>
  );
}

export function Turn({ speaker, children }: { speaker: ChatMessage["role"]; children: ComponentChildren }) {
  return (
    <div class={`turn ${speaker}`}>
      <span class="visually-hidden">{speaker === "user" ? t("You:") : t("Coach:")} </span>
      {children}
    </div>
  );
}
