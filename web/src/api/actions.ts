import { t } from "../i18n/t";
import { sendQuietly } from "../offline/queue";
import { clientTime } from "../time/clientTime";
import { announceChange } from "./changes";
import { ApiError, api, body } from "./client";
import type { Action, Schemas } from "./types";

/** Runs one action now, after those in the queue, and throws its error if it fails. */
export async function runAction(action: Action): Promise<Schemas["ActionResult"]> {
  await sendQuietly();
  const batch = { actions: [action], clientTime: clientTime() };
  const [result] = (await body(api.POST("/api/v1/actions", { body: batch }))).actions;
  if (result === undefined || result.status === "Failed") {
    throw new ApiError(result?.error ?? t("That did not work."), result?.code ?? "FAILED");
  }
  announceChange();
  return result;
}

export async function undoReceipt(receiptId: string): Promise<void> {
  await runAction({ type: "Undo", receiptId }).catch((error) => {
    // Undone from another tab, or by a try whose answer was lost: either way it is what the user wants.
    if (!(error instanceof ApiError && error.code === "ALREADY_UNDONE")) throw error;
  });
}
