import type { ComponentChildren } from "preact";
import type { Habit } from "../api/types";

interface Props {
  habits: readonly Habit[];
  parentId?: string | null;
  children: (habit: Habit) => ComponentChildren;
}

/** Habits under their parents. A sub-habit whose parent is not among `habits` stands at the top level. */
export function HabitTree({ habits, parentId = null, children }: Props) {
  const ids = new Set<string | null>(habits.map((habit) => habit.id));
  const parentOf = (habit: Habit) => (ids.has(habit.parent_id) ? habit.parent_id : null);
  const level = habits.filter((habit) => parentOf(habit) === parentId);
  if (level.length === 0) return null;
  return (
    <ul class={parentId ? "sub-habits" : "divided"}>
      {level.map((habit) => (
        <li key={habit.id}>
          {children(habit)}
          {habit.sub_habits.length > 0 && (
            <HabitTree habits={habits} parentId={habit.id}>
              {children}
            </HabitTree>
          )}
        </li>
      ))}
    </ul>
  );
}
