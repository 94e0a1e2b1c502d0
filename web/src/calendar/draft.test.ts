import { expect, test } from "vitest";
import type { CalendarEvent } from "../api/types";
import { changesOf, creationOf, draftOf, endAfterMove, endsBeforeItStarts, newDraft, pickKey } from "./draft";
import { wallChoices } from "./wallChoices";

const ZONE = "America/Los_Angeles";
const SERIES = {
  title: "Book club",
  all_day: false,
  start_local: "2026-11-01T01:30:00-08:00",
  end_local: null,
  timezone: ZONE,
  occurrence_start: "2026-11-01T09:30:00Z",
  recurrence: "FREQ=MONTHLY;BYDAY=1SU",
  location: "Library",
  description: null,
} as CalendarEvent;

test.each([
  ["2026-03-07", ZONE, "2026-03-07T09:00:00-08:00"],
  ["2026-03-08", ZONE, "2026-03-08T09:00:00-07:00"],
  ["2026-03-08", "Asia/Tokyo", "2026-03-08T09:00:00+09:00"],
])("a new event on %s in %s takes that date's offset", (date, timezone, startAt) => {
  expect(creationOf(newDraft(date, timezone))).toMatchObject({ startAt, timezone });
});

test("a skipped time offers the times on either side", () => {
  expect(wallChoices("2026-03-08T02:30:00", ZONE)).toEqual({
    question: "There is no 02:30 in Los Angeles on Sun 8 Mar 2026. Which time do you want?",
    options: [
      ["2026-03-08T01:30:00-08:00", "01:30, before the clocks change (UTC-08:00)"],
      ["2026-03-08T03:30:00-07:00", "03:30, after the clocks change (UTC-07:00)"],
    ],
  });
});

test("a repeated time is never guessed", () => {
  const draft = { ...newDraft("2026-11-01", ZONE), start: { date: "2026-11-01", time: "01:30" } };
  const picks = { [pickKey(draft.start, ZONE)]: "2026-11-01T01:30:00-08:00" };
  expect(creationOf(draft).startAt).toBeNull();
  expect(creationOf({ ...draft, picks }).startAt).toBe("2026-11-01T01:30:00-08:00");
});

test("renaming sends the title and the zone, and leaves the times and an unusual rule alone", () => {
  const original = draftOf(SERIES, "Asia/Tokyo");
  expect(changesOf({ ...original, title: "Poetry" }, original)).toEqual({ title: "Poetry", timezone: ZONE });
});

test("adding an end keeps a start in the second of two repeated hours", () => {
  const original = draftOf(SERIES, ZONE);
  expect(changesOf({ ...original, end: { date: "2026-11-01", time: "03:00" } }, original)).toEqual({
    allDay: false,
    startAt: "2026-11-01T01:30:00-08:00",
    endAt: "2026-11-01T03:00:00-08:00",
    timezone: ZONE,
  });
});

test("another zone keeps the clock time, and emptied fields are cleared", () => {
  const original = draftOf(SERIES, ZONE);
  expect(changesOf({ ...original, zone: "Asia/Tokyo", location: "", repeat: "never" }, original)).toEqual({
    allDay: false,
    startAt: "2026-11-01T01:30:00+09:00",
    endAt: null,
    timezone: "Asia/Tokyo",
    location: null,
    recurrence: null,
  });
});

test("the end follows the start, over midnight too", () => {
  const { start, end } = newDraft("2026-03-17", ZONE);
  const late = { date: "2026-03-20", time: "23:30" };
  expect(endAfterMove(start, end, late)).toEqual({ date: "2026-03-21", time: "00:30" });
  expect(endAfterMove(start, { ...end, time: "" }, late)).toEqual({ date: "2026-03-20", time: "" });
  expect(endAfterMove(start, end, { date: "", time: "09:00" })).toEqual(end);
});

test("an end before the start is noticed, and no end is fine", () => {
  const draft = newDraft("2026-03-17", ZONE);
  expect(endsBeforeItStarts({ ...draft, end: { date: "2026-03-17", time: "08:00" } })).toBe(true);
  expect(endsBeforeItStarts({ ...draft, end: { date: "2026-03-17", time: "" } })).toBe(false);
});
