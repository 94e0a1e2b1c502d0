import { createStore } from "../ui/store";

/** Counts the writes that this page knows of. Cached reads load again when it rises. */
export const changes = createStore(0);

/** For a write that went neither through `runAction` nor through the queue. */
export const announceChange = () => changes.set(changes.get() + 1);
