import { api, body } from "../api/client";
import type { Query } from "../api/useQuery";
import { useCached } from "../offline/useCached";
import { type Day, dayWith } from "./diary";

export function useDay(date: string): Query<Day> {
  const query = useCached(`food:${date}`, () =>
    body(api.GET("/api/v1/nutrition/days/{date}", { params: { path: { date } } })),
  );
  return { ...query, data: query.data && dayWith(query.data, query.pending) };
}

export const useMealWeek = () => useCached("meal-week", () => body(api.GET("/api/v1/profile/meals")));

export const useRecentFoods = () => useCached("recent-foods", () => body(api.GET("/api/v1/foods/recent")));
