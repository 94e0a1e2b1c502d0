import { withOffset } from "./zones";

/** All that the device tells the server about time. The server uses the zone, and trusts its own clock. */
export function clientTime(epochMs = Date.now(), zone = Intl.DateTimeFormat().resolvedOptions().timeZone) {
  // A browser that cannot tell its zone reports none, or Etc/Unknown. The profile's zone then applies.
  const isKnown = Boolean(zone) && zone !== "Etc/Unknown";
  return {
    device_timezone: isKnown ? zone : null,
    client_now_iso: withOffset(epochMs, isKnown ? zone : "UTC"),
    client_epoch_ms: epochMs,
  };
}

/** For measuring how much time has passed on this device, never for telling the date. */
export const deviceNowMs = () => Date.now();
