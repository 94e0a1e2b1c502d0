import { describe, expect, test } from "vitest";
import { parseNumber } from "./numbers";

describe.each(["en-US", "de-DE", "fr-FR", "zh-CN", "de-CH", "ar-EG"])("in %s", (locale) => {
  test.each([
    ["99,9", 99.9],
    ["150.0", 150],
    [" 62.25 ", 62.25],
    [",5", 0.5],
    ["80.", 80],
    ["0,125", 0.125],
    ["-2,5", -2.5],
    ["1,250.5", 1250.5],
    ["1.250,5", 1250.5],
    ["1 250,5", 1250.5],
    ["1.000.000", 1_000_000],
    ["９９。９", 99.9],
    ["٩٩٫٩", 99.9],
  ])("%s is %d", (text, value) => expect(parseNumber(text, { locale })).toBe(value));

  test.each(["", "-", ".", "abc", "1e3", "0x10", "1.2.3", "1,2,3", "8 5", "5 kg", "Infinity"])(
    "%j is no number",
    (text) => expect(parseNumber(text, { locale })).toBeNull(),
  );

  test.each(["1,250", "1.250"])("%s is thousands where a whole number is wanted", (text) =>
    expect(parseNumber(text, { locale, isWhole: true })).toBe(1250),
  );
});

test("three digits after one mark go by the locale", () => {
  const read = (locale: string) => ["1,250", "1.250"].map((text) => parseNumber(text, { locale }));
  expect(read("en-US")).toEqual([1250, 1.25]);
  expect(read("de-DE")).toEqual([1.25, 1250]);
});
