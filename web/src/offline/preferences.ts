/** Choices that belong to this device, and are needed at once. A browser may refuse storage, and the app then works without. */

type Name = "language" | "theme" | "routines";

export function readPreference(name: Name): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Whether it was kept. */
export function writePreference(name: Name, value: string): boolean {
  try {
    localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}
