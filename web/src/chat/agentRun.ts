import { ApiError, api, body, UNREACHABLE } from "../api/client";
import { serverEvents } from "../api/serverEvents";
import { clientTime } from "../time/clientTime";
import type { Outgoing } from "./useSending";

/** The AG-UI events that the page acts on. Results come with the stored conversation, so tool calls are not among them. */
type AgentEvent =
  | { type: "TEXT_MESSAGE_CONTENT"; delta: string }
  | { type: "RUN_ERROR"; message: string; code?: string }
  | { type: "RUN_FINISHED" };

/** Runs one turn. The message's id is its idempotency key, so sending it again does nothing twice. */
export async function runAgent(message: Outgoing, onText: (text: string) => void): Promise<void> {
  const input = {
    threadId: "general",
    runId: message.id,
    messages: [{ id: message.id, role: "user" as const, content: message.text }],
    forwardedProps: { client_time: clientTime() },
  };
  const stream = await body(api.POST("/api/v1/agent/runs", { body: input, parseAs: "stream" }));
  let text = "";
  for await (const event of eventsOf(stream)) {
    if (event.type === "RUN_FINISHED") return;
    if (event.type === "RUN_ERROR") throw new ApiError(event.message, event.code ?? event.type);
    if (event.type === "TEXT_MESSAGE_CONTENT") {
      text += event.delta;
      onText(text);
    }
  }
  throw UNREACHABLE;
}

async function* eventsOf(stream: ReadableStream<Uint8Array> | null): AsyncGenerator<AgentEvent> {
  try {
    if (stream) yield* serverEvents(stream) as AsyncGenerator<AgentEvent>;
  } catch {
    throw UNREACHABLE;
  }
}
