import { ApiError, api, body } from "../api/client";
import type { Schemas } from "../api/types";

const CONFLICT = 409;

/** Makes the profile, and answers with its warnings. */
export async function completeOnboarding(): Promise<Schemas["Notice"][]> {
  try {
    return (await body(api.POST("/api/v1/onboarding/complete"))).warnings;
  } catch (error) {
    // Another tab got there first.
    if (error instanceof ApiError && error.status === CONFLICT) return [];
    throw error;
  }
}
