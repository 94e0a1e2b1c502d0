import { expect, test } from "vitest";
import { type Entry, nextBatch, type Result, settle, unseen } from "./entries";

function entry(key: string, fields: Partial<Entry> = {}, zone = "Europe/London"): Entry {
  const clientTime = { device_timezone: zone, client_now_iso: "", client_epoch_ms: 0 };
  return { key, action: { type: "LogHabit", title: key }, label: key, clientTime, state: "waiting", ...fields };
}

const keys = (entries: readonly Entry[]) => entries.map(({ key }) => key);
const STORED: Result = { status: "Success", receiptId: "receipt", error: null, code: null };
const refusal = (code: string): Result => ({ status: "Failed", receiptId: null, error: "No.", code });

test("an entry is laid over an answer until one that was read after it was stored", () => {
  const entries = [entry("old", { state: "stored" }), entry("new", { state: "stored" }), entry("waiting")];
  expect(keys(unseen(entries, ["old"]))).toEqual(["new", "waiting"]);
});

test("an entry that failed or was taken back is not shown, unless the Undo failed", () => {
  const entries = [entry("a", { state: "failed" }), entry("b"), entry("undo b", { undoes: "b" })];
  const kept = [entry("c", { state: "stored" }), entry("undo c", { undoes: "c", state: "failed" })];
  expect(keys(unseen([...entries, ...kept], []))).toEqual(["c"]);
});

test("a batch keeps the order, one zone and the server's limit", () => {
  expect(keys(nextBatch([entry("a"), entry("b"), entry("c", {}, "Asia/Tokyo"), entry("d")]))).toEqual(["a", "b"]);
  expect(nextBatch(Array.from({ length: 150 }, (_, index) => entry(`${index}`)))).toHaveLength(100);
});

test("an Undo waits for the receipt of what it undoes", () => {
  const entries = [entry("a"), entry("undo", { undoes: "a" }), entry("b")];
  expect(keys(nextBatch(entries))).toEqual(["a"]);
  expect(nextBatch(settle(entries, new Map([["a", STORED]]))).map(({ action }) => action)).toEqual([
    { type: "Undo", receiptId: "receipt" },
    { type: "LogHabit", title: "b" },
  ]);
});

test("a refusal is kept with its reason, unless the user no longer wanted it", () => {
  const entries = [entry("a"), entry("b"), entry("undo b", { undoes: "b" }), entry("undo", { undoes: "earlier" })];
  const results = { a: refusal("NOT_FOUND"), b: refusal("NOT_FOUND"), undo: refusal("ALREADY_UNDONE") };
  const settled = settle(entries, new Map(Object.entries(results)));
  expect(settled.map(({ key, state, error }) => [key, state, error])).toEqual([
    ["a", "failed", "No."],
    ["undo", "stored", undefined],
  ]);
});

test("only old stored entries are forgotten", () => {
  const stored = Array.from({ length: 302 }, (_, index) => entry(`${index}`, { state: "stored" }));
  const settled = settle([entry("failed", { state: "failed" }), entry("waiting"), ...stored], new Map());
  expect(keys(settled).slice(0, 3)).toEqual(["failed", "waiting", "2"]);
});
