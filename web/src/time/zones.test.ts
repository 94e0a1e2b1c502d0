import { expect, test } from "vitest";
import { clientTime } from "./clientTime";
import { cityOf, dayStart, instantsAt, isSameZone, withOffset } from "./zones";

const utc = (epochMs: number) => new Date(epochMs).toISOString().replace(".000", "");

test.each([
  ["America/Los_Angeles", "2026-03-17T09:00:00-07:00"],
  ["America/St_Johns", "2026-03-17T13:30:00-02:30"],
  ["Asia/Kathmandu", "2026-03-17T21:45:00+05:45"],
  ["Pacific/Apia", "2026-03-18T05:00:00+13:00"],
  ["UTC", "2026-03-17T16:00:00+00:00"],
])("an instant is written with the offset of %s", (zone, expected) => {
  expect(withOffset(Date.parse("2026-03-17T16:00:00Z"), zone)).toBe(expected);
});

test.each([
  ["2026-03-08T01:59:00", "America/Los_Angeles", ["2026-03-08T09:59:00Z"]],
  ["2026-03-08T02:30:00", "America/Los_Angeles", []],
  ["2026-03-08T03:00:00", "America/Los_Angeles", ["2026-03-08T10:00:00Z"]],
  ["2026-11-01T01:30:00", "America/Los_Angeles", ["2026-11-01T08:30:00Z", "2026-11-01T09:30:00Z"]],
  ["2026-04-05T01:45:00", "Australia/Lord_Howe", ["2026-04-04T14:45:00Z", "2026-04-04T15:15:00Z"]],
  ["2011-12-30T12:00:00", "Pacific/Apia", []],
])("the clocks show %s in %s at %j", (wall, zone, expected) => {
  expect(instantsAt(wall, zone).map(utc)).toEqual(expected);
});

test("a day whose midnight is skipped starts at 01:00", () => {
  expect(withOffset(dayStart("2024-09-08", "America/Santiago"), "America/Santiago")).toBe("2024-09-08T01:00:00-03:00");
});

test("two names of one zone are the same, and two zones with one offset are not", () => {
  expect(isSameZone("Asia/Kolkata", "Asia/Calcutta")).toBe(true);
  expect(isSameZone("Europe/Paris", "Europe/Berlin")).toBe(false);
  expect(isSameZone("Mars/Olympus", "Europe/Berlin")).toBe(false);
});

test("a zone is called by its city", () => {
  const zones = ["America/Argentina/Buenos_Aires", "Asia/Calcutta", "UTC", "Etc/GMT+5"];
  expect(zones.map(cityOf)).toEqual(["Buenos Aires", "Kolkata", "UTC", "Etc/GMT+5"]);
});

test("client time has the device's zone and its clock", () => {
  expect(clientTime(1773677553000, "America/Los_Angeles")).toEqual({
    device_timezone: "America/Los_Angeles",
    client_now_iso: "2026-03-16T09:12:33-07:00",
    client_epoch_ms: 1773677553000,
  });
});

test("a device that does not know its zone sends none", () => {
  expect(clientTime(0, "Etc/Unknown").device_timezone).toBeNull();
});
