import { useEffect, useState } from "preact/hooks";

const segments = () => location.hash.split("/").slice(1);

/** The parts of an address such as `#/calendar/week/2026-03-16`. */
export function useRoute(): string[] {
  const [route, setRoute] = useState(segments);
  useEffect(() => {
    const follow = () => setRoute(segments());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

/** Goes to an address without leaving the present one in the history. */
export function redirect(hash: string): void {
  location.replace(hash);
}
