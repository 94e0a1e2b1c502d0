import { expect, test } from "vitest";
import { clientTime } from "./clientTime";
import { MINUTE_MS } from "./dates";
import { runningClock } from "./runningClock";

const READ = { now: "2026-03-16T23:50:00Z", today: "2026-03-16", timezone: "Europe/London" };
/** The device's own clock is years out, which must not matter. */
const device = (minutes: number, zone = "Europe/London") => clientTime(1e12 + minutes * MINUTE_MS, zone);

test.each([
  [9, "00:00", "Europe/London", "2026-03-16"],
  [10, "00:00", "Europe/London", "2026-03-17"],
  [189, "03:00", "Europe/London", "2026-03-16"],
  [190, "03:00", "Europe/London", "2026-03-17"],
  [60, "00:00", "America/Los_Angeles", "2026-03-16"],
  [-3000, "00:00", "Europe/London", "2026-03-16"],
])("%d minutes on, with the day starting at %s, in %s it is %s", (minutes, dayStartsAt, timezone, today) => {
  expect(runningClock(READ, device(0), device(minutes, timezone), dayStartsAt)).toMatchObject({ today, timezone });
});
