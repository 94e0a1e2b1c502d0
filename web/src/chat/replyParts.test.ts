import { expect, test } from "vitest";
import { replyParts } from "./replyParts";

const LOGGED = {
  summary: "Logged Run.",
  status: "Success" as const,
  warnings: [{ code: "LATE", message: "That is late." }],
};
const SUGGESTED = { summary: "Here is a plan.", status: "Suggestion" as const, warnings: [] };

test("cards replace their own lines, and the rest of the reply stays in order", () => {
  const text =
    "Please get help first.\nLogged Run.\nThat is late.\nHere is a plan.\n- Walk\n- Swim\nIt is Monday.\nShall I?";
  expect(replyParts(text, [LOGGED, SUGGESTED])).toEqual(["Please get help first.", LOGGED, SUGGESTED, "It is Monday."]);
});

test("a result that the text does not quote still gets its card", () => {
  expect(replyParts("Well done!", [LOGGED])).toEqual(["Well done!", LOGGED]);
});
