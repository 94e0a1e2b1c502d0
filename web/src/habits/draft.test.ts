import { expect, test } from "vitest";
import type { Schedule } from "./days";
import { DAILY, draftOf, fieldsOf, scheduleFrom, withRhythm } from "./draft";
import { scheduleOf } from "./words";

test.each<[string, Partial<Schedule>]>([
  ["Every day · 07:30", { due_time: "07:30" }],
  ["2 times a day", { frequency_quantity: 2 }],
  ["Every 2 days", { interval: 2 }],
  [
    "3 times a week · 30 min",
    { frequency_unit: "Week", frequency_quantity: 3, target: 30, unit: "min", target_kind: "at_least" },
  ],
  ["2 times every 3 months", { frequency_unit: "Month", frequency_quantity: 2, interval: 3 }],
  ["Mon, Fri", { days: ["Monday", "Friday"] }],
  ["Every 2 weeks · Tue", { frequency_unit: "Week", interval: 2, days: ["Tuesday"] }],
  ["Every day · at most 2 cups", { target: 2, unit: "cups", target_kind: "at_most" }],
  ["Quitting", { is_bad_habit: true }],
  ["Once", { frequency_unit: null }],
])("%s survives the form unchanged", (words, fields) => {
  const schedule = { ...DAILY, ...fields };
  expect(scheduleOf(schedule)).toBe(words);
  expect(scheduleFrom(draftOf(schedule))).toEqual(schedule);
});

test("another rhythm takes nothing along from the one before", () => {
  const weekly = draftOf({ ...DAILY, frequency_unit: "Week", frequency_quantity: 3 });
  expect(scheduleFrom(withRhythm(weekly, "daily"))).toEqual(DAILY);
  expect(() => fieldsOf(withRhythm(weekly, "days"))).toThrow("Choose at least one day.");
});
