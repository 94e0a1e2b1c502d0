import { expect, test } from "vitest";
import { dayWith, type ServerDay } from "./diary";

const totals = (calories: number) => ({ calories, protein_g: 10, carbs_g: 0, fats_g: 0 });
const DAY = {
  date: "2026-03-16",
  meals: [{ id: "toast", slot: "breakfast", name: "Toast", is_planned: false, items: [], totals: totals(75) }],
  planned: [{ slot: "lunch", name: "Soup", totals: totals(500) }],
  water_logs: [{ id: "glass", ml: 250 }],
} as unknown as ServerDay;

test("waiting logs count on their own date, and waiting deletions do not", () => {
  const day = dayWith(DAY, [
    { type: "LogMeal", key: "1", slot: "lunch", date: DAY.date },
    { type: "LogMeal", key: "2", slot: "lunch", date: "2026-03-15" },
    { type: "LogMeal", key: "3", slot: "lunch", text: "an apple", date: DAY.date },
    { type: "LogMeal", key: "4", calories: 120, name: "Bar", date: DAY.date },
    { type: "DeleteMealLog", key: "5", mealLogId: "toast" },
    { type: "LogWater", key: "6", ml: 500, date: DAY.date },
    { type: "DeleteWater", key: "7", waterLogId: "glass" },
  ]);
  expect(day.entries.map(({ name, totals }) => [name, totals?.calories])).toEqual([
    ["Soup", 500],
    ["an apple", undefined],
    ["Bar", 120],
  ]);
  expect([day.eaten.calories, day.eaten.protein_g, day.waterMl]).toEqual([620, 10, 500]);
});
