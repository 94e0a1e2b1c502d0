import { language } from "../i18n/language";

/** `Muscle gain`, from `muscle_gain`. */
export function humanise(name: string): string {
  const words = name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** With the commas of the user's language. */
export const joined = (names: readonly string[]) => names.join(language === "zh" ? "、" : ", ");

/** The items of a typed list. */
export const splitList = (text: string) =>
  text
    .split(/[,;，；、]/)
    .map((each) => each.trim())
    .filter(Boolean);

/** `Chest, upper back` */
export const listed = (names: readonly string[]) => humanise(joined(names));

/** `2,800` */
export const whole = (value: number) => Math.round(value).toLocaleString("en");
