import { expect, test } from "vitest";
import { dayFrame, placeSpans } from "./layout";

const LOS_ANGELES = "America/Los_Angeles";

/** `[top, bottom, lane, lanes]` of each span on a date. */
function boxes(date: string, ...spans: [start: string, end: string][]) {
  const given = spans.map(([start, end]) => ({ startMs: Date.parse(start), endMs: Date.parse(end), leastMinutes: 30 }));
  return placeSpans(given, dayFrame(date, LOS_ANGELES)).map(({ top, bottom, lane, lanes }) => [
    top,
    bottom,
    lane,
    lanes,
  ]);
}

const at = (start: string, end: string): [string, string] => [`2026-03-17T${start}-07:00`, `2026-03-17T${end}-07:00`];

test.each([
  ["2026-03-17", LOS_ANGELES, 1440, "00:00@0 01:00@60 02:00@120 03:00@180"],
  ["2026-03-08", LOS_ANGELES, 1380, "00:00@0 01:00@60 03:00@120 04:00@180"],
  ["2026-11-01", LOS_ANGELES, 1500, "00:00@0 01:00@60 01:00@120 02:00@180"],
  ["2026-04-05", "Australia/Lord_Howe", 1470, "00:00@0 01:00@60 02:00@150 03:00@210"],
  ["2024-09-08", "America/Santiago", 1380, "01:00@0 02:00@60 03:00@120 04:00@180"],
])("%s in %s has %i minutes", (date, zone, minutes, firstHours) => {
  const frame = dayFrame(date, zone);
  expect(frame.minutes).toBe(minutes);
  expect(
    frame.hours
      .slice(0, 4)
      .map(({ label, minute }) => `${label}@${minute}`)
      .join(" "),
  ).toBe(firstHours);
});

test("an event in another zone sits at its instant", () => {
  expect(boxes("2026-03-16", ["2026-03-17T09:00+09:00", "2026-03-17T10:00+09:00"])).toEqual([[1020, 1080, 0, 1]]);
});

test("09:00 is eight hours into a short day", () => {
  expect(boxes("2026-03-08", ["2026-03-08T09:00-07:00", "2026-03-08T10:00-07:00"])).toEqual([[480, 540, 0, 1]]);
});

test("the two 01:30s of a long day are an hour apart", () => {
  const first: [string, string] = ["2026-11-01T01:30-07:00", "2026-11-01T01:30-07:00"];
  const second: [string, string] = ["2026-11-01T01:30-08:00", "2026-11-01T01:30-08:00"];
  expect(boxes("2026-11-01", first, second)).toEqual([
    [90, 120, 0, 1],
    [150, 180, 0, 1],
  ]);
});

test("an event over midnight is on both days, and one that ends at midnight only on the first", () => {
  const night: [string, string] = ["2026-03-17T22:00-07:00", "2026-03-18T01:00-07:00"];
  expect(boxes("2026-03-17", night)).toEqual([[1320, 1440, 0, 1]]);
  expect(boxes("2026-03-18", night)).toEqual([[0, 60, 0, 1]]);
  expect(boxes("2026-03-18", ["2026-03-17T22:00-07:00", "2026-03-18T00:00-07:00"])).toEqual([]);
});

test("overlaps share the width, a lane is used again, and what only touches stands alone", () => {
  expect(
    boxes("2026-03-17", at("10:00", "11:00"), at("09:00", "12:00"), at("09:00", "10:00"), at("12:00", "13:00")),
  ).toEqual([
    [540, 720, 0, 2],
    [540, 600, 1, 2],
    [600, 660, 1, 2],
    [720, 780, 0, 1],
  ]);
});

test("short events that would cover each other go side by side", () => {
  expect(boxes("2026-03-17", at("09:00", "09:05"), at("09:10", "09:15"))).toEqual([
    [540, 570, 0, 2],
    [550, 580, 1, 2],
  ]);
});
