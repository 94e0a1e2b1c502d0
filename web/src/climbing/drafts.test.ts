import { expect, test } from "vitest";
import { changesOf, draftFor, draftOf, indoorAscent } from "./activityDraft";
import type { Activity } from "./data";
import { type Plan, withPending } from "./plans";

const RUN = {
  sport: "running",
  date: "2026-03-14",
  ascent_m: 64,
  duration_minutes: 47.2,
  distance_m: 9008.22,
} as Activity;

test("a correction sends only what was changed, in metres", () => {
  expect(changesOf(RUN, draftOf(RUN, "ft"), "ft")).toEqual({});
  expect(changesOf(RUN, { ...draftOf(RUN, "ft"), ascent: 1000, minutes: null }, "ft")).toEqual({
    ascentM: 304.8,
    durationMinutes: null,
  });
});

test("stairs and a treadmill give an ascent", () => {
  const draft = { ...draftFor(undefined, "2026-03-14"), floors: 40, incline: 10, distance: 5 };
  const ascents = ["stair_climbing", "treadmill", "hiking"].map((sport) => indoorAscent({ ...draft, sport }, "m"));
  expect(ascents).toEqual([120, 498, null]);
});

test("a queued climb fills its day and its week", () => {
  const day = { kind: "easy", status: "planned", planned_vertical_distance: 500, completed_vertical_distance: 0 };
  const plan = {
    unit: "ft",
    weeks: [{ days: ["2026-03-14", "2026-03-15"].map((date) => ({ ...day, date })) }],
  } as Plan;
  const [week] = withPending(plan, [
    { type: "LogActivity", sport: "hiking", date: "2026-03-15", ascentM: 152.4 },
  ]).weeks;
  expect([week?.completed_vertical_distance, week?.days.map(({ status }) => status)]).toEqual([
    500,
    ["planned", "done"],
  ]);
});
