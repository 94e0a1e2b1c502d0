import { createStore, useStore } from "./store";

const query = matchMedia("(width >= 64rem)");
const isWide = createStore(query.matches);
query.addEventListener("change", () => isWide.set(query.matches));

/** For what styles cannot decide, such as how many weeks to load. */
export const useIsWide = () => useStore(isWide);
