import { expect, test } from "vitest";
import type { AgendaItem } from "../api/types";
import { entriesOf } from "./agenda";

function item(kind: AgendaItem["kind"], title: string, clock: string | null, rest: Partial<AgendaItem> = {}) {
  const start_local = clock ? `2026-03-16T${clock}:00-07:00` : "2026-03-16";
  const defaults = { date: "2026-03-16", status: "planned", ref_id: "profile", clashes_with: [], end_local: null };
  return { ...defaults, kind, title, start_local, all_day: clock === null, ...rest } as AgendaItem;
}

test("water and untimed habits are gathered by day, and a clash names the workout and not a meal", () => {
  const entries = entriesOf([
    item("habit", "Read", null, { ref_id: "read", status: "done" }),
    item("habit", "Floss", null, { ref_id: "floss", status: "due" }),
    item("water", "Water", "08:00"),
    item("meal", "Lunch", "12:00"),
    item("water", "Water", "14:00"),
    item("event", "Call", "18:00", { ref_id: "call", clashes_with: ["profile"] }),
    item("workout", "Legs", "18:00", { clashes_with: ["call"] }),
    item("habit", "Read", null, { ref_id: "read", date: "2026-03-17" }),
  ]);
  expect(entries.map(({ title, clashes, end_local }) => [title, clashes, end_local])).toEqual([
    ["Habits: 1 of 2", [], null],
    ["Water ×2", [], "2026-03-16T14:00:00-07:00"],
    ["Lunch", [], null],
    ["Call", ["Legs"], null],
    ["Legs", ["Call"], null],
    ["Read", [], null],
  ]);
});
