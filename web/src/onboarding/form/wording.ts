import type { Me, Schemas } from "../../api/types";
import { t } from "../../i18n/t";
import { height, volume, weight } from "../../plan/measures";
import { term } from "../../profile/terms";
import { weekdayLabel } from "../../time/dates";
import type { Answers } from "./answers";
import type { Options, Question } from "./steps";
import { scaleOf, withSymbol } from "./units";

type Units = Me["units"];

const figure = (value: number) => value.toLocaleString("en");
const labelOf = (options: Options, value: string) => options.find(([each]) => each === value)?.[1] ?? value;

export const isAbout = ({ field }: Schemas["Fault"], { name }: Question) => field?.split(".").includes(name) ?? false;

/** The server words a range with its own field names and units, which the user has not seen. */
export function faultText({ message }: Schemas["Fault"], question: Question, units: Units): string {
  const [, low, high] = /must be between (\d+) and (\d+)\.$/.exec(message) ?? [];
  if (low && high && (question.kind === "number" || question.kind === "height")) {
    const scale = scaleOf(question.unit, units);
    const [least, most] = [Math.ceil(Number(low) / scale.size), Math.floor(Number(high) / scale.size)];
    const [from = "", to = ""] =
      question.kind === "height"
        ? [least, most].map((end) => height(end * scale.size, units))
        : [figure(least), withSymbol(figure(most), scale)];
    return t("{label} must be between {from} and {to}.", { label: question.label, from, to });
  }
  return message
    .replace(/^workouts is .*at least (\d+) items.*/, (_, count) => t("Choose at least {count} days.", { count }))
    .replace(new RegExp(`^${question.name} is .*: it should`), `${question.label} should`);
}

/** An answer as the review shows it, or null if it was left empty. */
export function answerText(question: Question, answers: Answers, units: Units): string | null {
  switch (question.kind) {
    case "choice": {
      const value = answers[question.name];
      return value && labelOf(question.options, value);
    }
    case "height":
    case "number": {
      const value = answers[question.name];
      if (value === null) return null;
      if (question.unit === "cm") return height(value, units);
      if (question.unit === "kg") return weight(value, units);
      if (question.unit === "ml") return volume(value, units);
      return withSymbol(figure(value), scaleOf(question.unit, units));
    }
    case "words":
      return answers[question.name].join(", ") || t("None");
    case "ticks":
    case "health":
      return answers[question.name].map((value) => labelOf(question.options, value)).join(", ") || t("None");
    case "workouts":
      return answers.workouts.map((each) => `${weekdayLabel(each.day_of_week)} ${each.scheduled_time}`).join("\n");
    case "meals":
      return answers.meals.map((each) => `${term(each.meal_name)} ${each.scheduled_time}`).join("\n");
  }
}
