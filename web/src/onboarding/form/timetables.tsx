import { t } from "../../i18n/t";
import { term } from "../../profile/terms";
import { WEEKDAYS, type Weekday, weekdayLabel } from "../../time/dates";
import { Checkbox } from "../../ui/Choices";
import { InputField, SelectField } from "../../ui/Field";
import { type Answers, USUAL_WORKOUT_TIME, usualMeals } from "./answers";
import type { Bound } from "./inputs";

const MEAL_COUNTS = ["2", "3", "4", "5", "6"].map((count) => [count, count] as const);

export function WorkoutTimes({ value: workouts, onValue }: Bound<Answers["workouts"]>) {
  const timeOn = (day: Weekday) => workouts.find((each) => each.day_of_week === day)?.scheduled_time;
  const set = (changed: Weekday, time: string | undefined) =>
    onValue(
      WEEKDAYS.flatMap((day_of_week) => {
        const scheduled_time = day_of_week === changed ? time : timeOn(day_of_week);
        return scheduled_time === undefined ? [] : [{ day_of_week, scheduled_time }];
      }),
    );
  return WEEKDAYS.map((day) => (
    <div key={day} class="halves workout-day">
      <Checkbox
        checked={timeOn(day) !== undefined}
        onChecked={(checked) => set(day, checked ? (workouts[0]?.scheduled_time ?? USUAL_WORKOUT_TIME) : undefined)}
      >
        {weekdayLabel(day)}
      </Checkbox>
      {timeOn(day) !== undefined && (
        <input
          class="text-input"
          type="time"
          required
          aria-label={t("Time on {day}", { day: weekdayLabel(day) })}
          value={timeOn(day)}
          onInput={(event) => set(day, event.currentTarget.value)}
        />
      )}
    </div>
  ));
}

export function MealTimes({ value: meals, onValue }: Bound<Answers["meals"]>) {
  const recount = (count: string) =>
    onValue(
      usualMeals(Number(count)).map((usual) => meals.find((each) => each.meal_name === usual.meal_name) ?? usual),
    );
  return (
    <div class="halves">
      <div class="wide">
        <SelectField label={t("Meals a day")} options={MEAL_COUNTS} value={`${meals.length}`} onValue={recount} />
      </div>
      {meals.map((meal, at) => (
        <InputField
          key={meal.meal_name}
          label={term(meal.meal_name)}
          type="time"
          required
          value={meal.scheduled_time}
          onValue={(scheduled_time) => onValue(meals.with(at, { ...meal, scheduled_time }))}
        />
      ))}
    </div>
  );
}
