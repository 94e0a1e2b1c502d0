import { language } from "./language";

type Values = Record<string, string | number>;

let translations = new Map<string, string>();

/** Must finish before any module that calls `t` is loaded. */
export async function loadTranslations(): Promise<void> {
  if (language === "zh") translations = (await import("./chinese")).chinese;
}

/**
 * The text in the user's language, with each `{name}` filled in. Where one English word needs two translations, a
 * note after a bar tells them apart and is not shown: `t("Back|muscle")`.
 */
export function t(english: string, values: Values = {}): string {
  const text = translations.get(english) ?? english.replace(/\|.*/, "");
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** `tn(3, "{count} day", "{count} days")`. Chinese has one form, which is listed under the plural. */
export function tn(count: number, one: string, many: string, values: Values = {}): string {
  return t(count === 1 && language === "en" ? one : many, { count: count.toLocaleString("en"), ...values });
}
