import { t } from "../i18n/t";

const VERBS: Record<string, string> = {
  CreateHabit: t("New habit"),
  LogHabit: t("Log|verb"),
  SkipHabit: t("Skip"),
  UnlogHabit: t("Untick"),
  ArchiveHabit: t("Archive"),
  AssignTag: t("Tag|verb"),
  SuggestBreakdown: t("Suggest steps"),
  CreateEvent: t("New event"),
  SetTravel: t("Note a trip"),
  LogSets: t("Log sets"),
  LogMeal: t("Log a meal"),
  LogWater: t("Log water"),
  LogWeight: t("Log weight"),
  LogActivity: t("Log an activity"),
  CreateVerticalPlan: t("Plan a climb"),
  ReplanVertical: t("Change the climbing plan"),
  UpdateProfile: t("Suggest a profile change"),
  UpdateSettings: t("Change settings"),
};

/** For the other actions, by the first word of their type. */
const FAMILIES: Record<string, string> = {
  Update: t("Change"),
  Delete: t("Delete"),
  Remove: t("Delete"),
  Cancel: t("Cancel"),
  Swap: t("Swap"),
  Pause: t("Pause"),
  Resume: t("Resume"),
  Undo: t("Undo"),
  Confirm: t("Confirm"),
};

export const verbOf = (type: string) => VERBS[type] ?? FAMILIES[/^.[a-z]*/.exec(type)?.[0] ?? ""] ?? t("Make a change");

type Args = Record<string, unknown>;

const withUnit = (value: unknown, unit: unknown) => (value == null ? null : `${value} ${unit ?? ""}`.trim());

/** `3 × 5 · 100 kg` where the sets are alike, and else each set's repetitions. */
function setsOf(sets: Args[]): string {
  const reps = sets.map((set) => set.reps ?? "–");
  const loads = new Set(sets.map((set) => withUnit(set.weight, set.unit)).filter(Boolean));
  const counts = new Set(reps).size === 1 ? `${sets.length} × ${reps[0]}` : reps.join("/");
  return [counts, [...loads].join("/")].filter(Boolean).join(" · ");
}

/** What was understood, so that a misread name or figure is seen before it is sent. */
export function subjectOf(args: Args): string {
  return [
    args.title ?? args.exercise ?? args.text ?? args.name,
    Array.isArray(args.sets) && setsOf(args.sets),
    withUnit(args.value ?? args.weight, args.unit),
    withUnit(args.ml, "ml"),
    withUnit(args.calories, "kcal"),
    withUnit(args.ascentM, "m"),
  ]
    .filter((part) => typeof part === "string" && part !== "")
    .join(" ");
}
