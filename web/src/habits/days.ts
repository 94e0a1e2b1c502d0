/** A habit's days as they will be once the queued actions are stored. The server's answer replaces this guess. */

import type { Habit, Schemas } from "../api/types";
import type { Pending } from "../offline/useCached";
import { weekdayName } from "../time/dates";

export type Schedule = Pick<
  Habit,
  | "frequency_unit"
  | "frequency_quantity"
  | "interval"
  | "days"
  | "due_time"
  | "target"
  | "unit"
  | "target_kind"
  | "is_bad_habit"
>;

export type StoredDay = Schemas["HabitDayView"];

export interface Day {
  status: StoredDay["status"] | null;
  count: number;
  value: number | null;
}

const EMPTY: Day = { status: null, count: 0, value: null };
/** Sums of decimal fractions fall a hair short. */
const TOLERANCE = 1e-9;

/** Something to keep under, or to stop: a log is not an achievement. */
export const isLimit = (habit: Schedule) => habit.is_bad_habit || habit.target_kind === "at_most";

/** How many logs fill a day. */
export const logsPerDay = (habit: Schedule) =>
  habit.frequency_unit === "Day" && habit.interval === 1 ? habit.frequency_quantity : 1;

/** How much of the day's part is done, from 0 to 1. */
export function shareOf(habit: Schedule, { count, value }: Omit<Day, "status">): number {
  const times = habit.target ? (value ?? 0) / habit.target : count;
  return Math.min(1, times / logsPerDay(habit) + (times > 0 ? TOLERANCE : 0));
}

/** A slip, or a day over the limit. */
export const isLapse = (habit: Schedule, { count, value }: Omit<Day, "status">) =>
  isLimit(habit) && count > 0 && (value ?? count) > (habit.target ?? 0) + TOLERANCE;

function logged(habit: Schedule, before: Day, amount: number | null | undefined): Day {
  const added = amount ?? (isLimit(habit) ? 1 : habit.target);
  const day = { count: before.count + 1, value: habit.target === null ? null : (before.value ?? 0) + (added ?? 0) };
  const isDone = habit.is_bad_habit || (isLimit(habit) ? !isLapse(habit, day) : shareOf(habit, day) === 1);
  return { ...day, status: isDone ? "done" : "partial" };
}

export function withPending(habit: Habit, date: string, stored: Day | undefined, pending: readonly Pending[]): Day {
  return pending.reduce((day, action) => {
    if (!("habitId" in action && "date" in action) || action.habitId !== habit.id || action.date !== date) return day;
    if (action.type === "LogHabit") return logged(habit, day, action.value);
    return action.type === "SkipHabit" ? { ...EMPTY, status: "skipped" } : EMPTY;
  }, stored ?? EMPTY);
}

/** The day on which the habit was read. */
export function dayOfReading(habit: Habit): Day {
  const partial = habit.today_count > 0 ? "partial" : null;
  const status = habit.skipped_today ? "skipped" : habit.done_today ? "done" : partial;
  return { status, count: habit.today_count, value: habit.today_value };
}

/** For a list that was read on an earlier day, with the server away since. */
export function isDueLater(habit: Habit, today: string): boolean {
  if (habit.days.length > 0 && !habit.days.includes(weekdayName(today))) return false;
  if (habit.due_today && habit.frequency_quantity > 1) return true;
  return habit.next_due_date !== null && habit.next_due_date <= today;
}
