import { expect, test } from "vitest";
import { addMonths, isDate, monthDates, startOfWeek } from "./dates";

test.each([
  ["2026-01-31", 1, "2026-02-28"],
  ["2028-03-31", -1, "2028-02-29"],
  ["2026-12-15", 1, "2027-01-15"],
])("%s plus %i months is %s", (date, months, expected) => {
  expect(addMonths(date, months)).toBe(expected);
});

test("a week starts on the user's first day", () => {
  expect(startOfWeek("2026-03-15", "Monday")).toBe("2026-03-09");
  expect(startOfWeek("2026-03-15", "Sunday")).toBe("2026-03-15");
  expect(startOfWeek("2026-03-15", "Saturday")).toBe("2026-03-14");
});

test.each([
  ["2026-03-16", "Monday", "2026-02-23", "2026-04-05"],
  ["2026-02-28", "Sunday", "2026-02-01", "2026-02-28"],
] as const)("the month of %s in weeks from %s runs from %s to %s", (date, weekStart, first, last) => {
  const dates = monthDates(date, weekStart);
  expect([dates[0], dates.at(-1)]).toEqual([first, last]);
});

test("only real dates are dates", () => {
  expect(["2028-02-29", "2026-02-29", "2026-3-1", "", "soon"].filter(isDate)).toEqual(["2028-02-29"]);
});
