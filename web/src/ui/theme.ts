import { readPreference, writePreference } from "../offline/preferences";

export type Theme = "system" | "light" | "dark";

export function currentTheme(): Theme {
  const theme = document.documentElement.dataset.theme ?? readPreference("theme");
  return theme === "light" || theme === "dark" ? theme : "system";
}

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  // The browser's own bar takes the first colour whose media query holds.
  for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) {
    const { scheme } = meta.dataset;
    meta.media = theme === "system" ? `(prefers-color-scheme: ${scheme})` : scheme === theme ? "all" : "not all";
  }
}

export function chooseTheme(theme: Theme): void {
  writePreference("theme", theme);
  applyTheme(theme);
}
