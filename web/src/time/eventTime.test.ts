import { expect, test } from "vitest";
import { eventTime } from "./eventTime";

const timed = (start_local: string, end_local: string | null, timezone: string) => ({
  all_day: false,
  start_local,
  end_local,
  timezone,
});
const TOKYO_CALL = timed("2026-03-17T09:00:00+09:00", "2026-03-17T10:00:00+09:00", "Asia/Tokyo");

test("an event in the viewer's zone has no label", () => {
  expect(eventTime(TOKYO_CALL, "Asia/Tokyo")).toEqual({
    date: "Tue 17 Mar 2026",
    clock: "09:00–10:00",
    elsewhere: null,
  });
});

test.each([
  ["America/Los_Angeles", "Mon 17:00–18:00 your time"],
  ["Asia/Kathmandu", "05:45–06:45 your time"],
  ["Asia/Seoul", "09:00–10:00 your time"],
])("seen from %s it keeps its own clock, and is labelled", (viewerZone, viewer) => {
  expect(eventTime(TOKYO_CALL, viewerZone)).toEqual({
    date: "Tue 17 Mar 2026",
    clock: "09:00–10:00",
    elsewhere: { zone: "Tokyo time", viewer },
  });
});

test("the clock is the server's, even where the browser's rules for the zone differ", () => {
  expect(eventTime(timed("2026-03-17T09:00:00+10:00", null, "Asia/Tokyo"), "Asia/Tokyo").clock).toBe("09:00");
});

test("an end on another date names that date", () => {
  const flight = timed("2026-03-17T22:00:00+01:00", "2026-03-18T00:30:00+01:00", "Europe/Paris");
  expect(eventTime(flight, "Europe/Paris").clock).toBe("22:00 – 18 Mar 00:30");
});

test("an all-day event has the same dates everywhere", () => {
  const retreat = { all_day: true, start_local: "2026-03-17", end_local: "2026-03-19", timezone: "Asia/Tokyo" };
  expect(eventTime(retreat, "America/Los_Angeles")).toEqual({
    date: "Tue 17 Mar 2026 – Thu 19 Mar 2026",
    clock: "All day",
    elsewhere: null,
  });
});
