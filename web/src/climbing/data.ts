import { api, body } from "../api/client";
import type { Schemas } from "../api/types";
import { useSession } from "../app/session";
import { type Cached, useCached } from "../offline/useCached";
import { type Plan, type Unit, withPending } from "./plans";

export type Activity = Schemas["ActivityView"];

const ASCENT_WEEKS = 16;

/** The plan under way or next to start, with the climbs that still wait in the queue. Null if there is none. */
export function usePlan(): Cached<Plan | null> {
  const { today } = useSession().clock;
  const query = useCached("vertical-plan", async () => {
    const { items } = await body(api.GET("/api/v1/vertical-plans", { params: { query: { current: true } } }));
    return items[0] ?? null;
  });
  // A copy kept on the device can outlive its plan.
  const plan = query.data && (query.data.end_date < today ? null : withPending(query.data, query.pending));
  return { ...query, data: plan };
}

export const useAscent = () =>
  useCached("ascent", () => body(api.GET("/api/v1/activities/ascent", { params: { query: { weeks: ASCENT_WEEKS } } })));

export const useOwnUnit = (): Unit => (useSession().me.units === "imperial" ? "ft" : "m");
