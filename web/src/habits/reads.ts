import { api, body, readPages } from "../api/client";
import type { Habit } from "../api/types";
import { useSession } from "../app/session";
import { useCached } from "../offline/useCached";
import { type Day, withPending } from "./days";

/** Every habit, archived ones too. The key has no date, so that yesterday's list serves while the server is away. */
export function useHabits() {
  const { today } = useSession().clock;
  return useCached("habits", async () => {
    const [{ items }, pauses] = await Promise.all([
      readPages((cursor) => api.GET("/api/v1/habits", { params: { query: { cursor, archived: true, limit: 1000 } } })),
      body(api.GET("/api/v1/habits/pauses")),
    ]);
    return { habits: items, pauses: pauses.items, readOn: today };
  });
}

export type DayOf = (habit: Habit, date: string) => Day;

/** The days of a range, for one habit or for all. */
export function useDays(from: string, to: string, habitId?: string) {
  const query = useCached(`habit-days:${from}:${to}:${habitId ?? "all"}`, async () => {
    const { items } = await body(
      api.GET("/api/v1/habits/days", { params: { query: { from, to, habit_id: habitId } } }),
    );
    return Object.fromEntries(items.map((day) => [`${day.habit_id} ${day.date}`, day]));
  });
  const dayOf: DayOf = (habit, date) => withPending(habit, date, query.data?.[`${habit.id} ${date}`], query.pending);
  return { ...query, dayOf };
}
