import type { ChatAction } from "../api/types";

type Worded = Pick<ChatAction, "summary" | "status" | "warnings">;

/** A reply as text and results in order. A result's card takes the place of the lines that say the same. */
export function replyParts<A extends Worded>(text: string, actions: readonly A[]): (string | A)[] {
  const parts: (string | A)[] = [];
  let lines = text.split("\n");
  for (const action of actions) {
    const at = lines.indexOf(action.summary);
    parts.push(lines.slice(0, at === -1 ? undefined : at).join("\n"), action);
    const after = at === -1 ? [] : lines.slice(at + 1);
    const next = after.findIndex((line) => !isOnCard(line, action));
    lines = next === -1 ? [] : after.slice(next);
  }
  // A suggestion's Confirm button asks the closing question, and goes once it has been answered.
  if (actions.some(({ status }) => status === "Suggestion") && /[?？]$/.test(lines.at(-1) ?? "")) lines.pop();
  return [...parts, lines.join("\n")].filter((part) => part !== "");
}

function isOnCard(line: string, { status, warnings }: Worded): boolean {
  return (status === "Suggestion" && line.startsWith("- ")) || warnings.some(({ message }) => message === line);
}
