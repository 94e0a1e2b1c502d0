import type { Weekday } from "../time/dates";
import type { Plan, Unit } from "./plans";

export interface Draft {
  unit: Unit;
  baseline: number | null;
  minutes: number | null;
  goal: number | null;
  start: string;
  /** Empty for a plan that takes as long as it needs. */
  end: string;
  /** Empty for the server's default, which allows for a bad knee. */
  build: string;
  recovery: Plan["recovery_pattern"];
  days: readonly Weekday[];
  longDay: Weekday | "";
  time: string;
}

export const newDraft = (unit: Unit, start: string): Draft => ({
  unit,
  baseline: null,
  minutes: null,
  goal: null,
  start,
  end: "",
  build: "",
  recovery: "every_fourth",
  days: [],
  longDay: "",
  time: "",
});

/** Null until the draft says enough for a plan. */
export function requestOf(draft: Draft) {
  if (draft.baseline === null || draft.goal === null || draft.days.length === 1) return null;
  return {
    unit: draft.unit,
    baselineVerticalDistance: draft.baseline,
    baselineDuration: draft.minutes ?? 0,
    goalVerticalDistance: draft.goal,
    startDate: draft.start || null,
    flexibleEndDate: draft.end === "",
    endDate: draft.end || null,
    verticalBuildPercentage: draft.build ? Number(draft.build) : null,
    recoveryPattern: draft.recovery,
    availableDays: draft.days.length > 0 ? [...draft.days] : null,
    longDay: draft.longDay || null,
    climbTime: draft.time || null,
  };
}
