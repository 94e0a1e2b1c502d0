import type { Clock } from "../api/types";
import type { clientTime } from "./clientTime";
import { addDays } from "./dates";
import { clockOf, dateOf, wallTime } from "./zones";

type DeviceTime = ReturnType<typeof clientTime>;

/** The server's clock, carried forward by the time that has passed on the device since it was read. */
export function runningClock(read: Clock, then: DeviceTime, now: DeviceTime, dayStartsAt: string): Clock {
  const epochMs = Date.parse(read.now) + Math.max(0, now.client_epoch_ms - then.client_epoch_ms);
  const hasTravelled = now.device_timezone !== then.device_timezone;
  const timezone = (hasTravelled && now.device_timezone) || read.timezone;
  const instant = new Date(epochMs).toISOString();
  try {
    const wall = wallTime(epochMs, timezone);
    return { now: instant, timezone, today: addDays(dateOf(wall), clockOf(wall) < dayStartsAt ? -1 : 0) };
  } catch {
    // The server may know a zone that is newer than this browser.
    return { ...read, now: instant };
  }
}
