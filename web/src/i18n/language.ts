import { readPreference, writePreference } from "../offline/preferences";

export type Language = "en" | "zh";

function chosen(): Language {
  const wanted = readPreference("language") ?? globalThis.navigator?.language ?? "en";
  return wanted.startsWith("zh") ? "zh" : "en";
}

/** Fixed for the life of the page, so that a module may translate its constants as it loads. */
export const language = chosen();

/** Starts the page afresh if it is in another language. */
export function switchLanguage(wanted: Language): void {
  if (writePreference("language", wanted) && wanted !== language) location.reload();
}
