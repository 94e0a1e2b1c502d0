import { expect, test } from "vitest";
import { serverEvents } from "./serverEvents";

test("events survive being cut at every byte, inside a character too", async () => {
  const bytes = new TextEncoder().encode('data: {"delta":"开会"}\n\n: keep-alive\n\ndata: 2\r\n\r\ndata: {"cut');
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const byte of bytes) controller.enqueue(Uint8Array.of(byte));
      controller.close();
    },
  });
  const events = [];
  for await (const event of serverEvents(stream)) events.push(event);
  expect(events).toEqual([{ delta: "开会" }, 2]);
});
