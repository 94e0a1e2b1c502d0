import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/t";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/Note";
import type { Sending } from "./useSending";

const MOST_CHARACTERS = 4000;
/** Safari ends a composition before its Enter arrives, and marks that key with this code instead. */
const COMPOSITION_KEY_CODE = 229;

interface Props {
  sending: Sending;
  quickReplies: readonly string[];
  placeholder: string;
  hint?: ComponentChildren;
}

export function Composer({ sending, quickReplies, placeholder, hint }: Props) {
  const { draft, outgoing, send, isBusy } = sending;
  const box = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "auto";
    box.current.style.height = `${box.current.scrollHeight}px`;
  }, [draft]);

  function submit(event: Event) {
    event.preventDefault();
    send(draft);
  }

  function sendOnEnter(event: KeyboardEvent) {
    const isComposing = event.isComposing || event.keyCode === COMPOSITION_KEY_CODE;
    if (event.key === "Enter" && !event.shiftKey && !isComposing) submit(event);
  }

  function sendQuickReply(reply: string, event: MouseEvent) {
    send(reply);
    // The button is about to go. A keyboard user needs somewhere to be; a tap should not raise the on-screen keyboard.
    if (event.detail === 0) box.current?.focus();
  }

  return (
    <form class="composer" aria-busy={isBusy} onSubmit={submit}>
      <ErrorNote message={sending.error} onRetry={() => outgoing && send(outgoing.text)} />
      {quickReplies.length > 0 && (
        <fieldset class="quick-replies" aria-label={t("Quick replies")} disabled={isBusy}>
          {quickReplies.map((reply) => (
            <button key={reply} type="button" class="chip" onClick={(event) => sendQuickReply(reply, event)}>
              {reply}
            </button>
          ))}
        </fieldset>
      )}
      <div class="message-box">
        <textarea
          ref={box}
          aria-label={t("Message")}
          rows={1}
          maxLength={MOST_CHARACTERS}
          enterkeyhint="send"
          placeholder={placeholder}
          value={draft}
          onInput={(event) => sending.setDraft(event.currentTarget.value)}
          onKeyDown={sendOnEnter}
        />
        <button
          type="submit"
          class="icon-button primary"
          aria-label={t("Send")}
          aria-disabled={isBusy || !draft.trim()}
        >
          <Icon name="send" />
        </button>
      </div>
      {hint}
    </form>
  );
}
