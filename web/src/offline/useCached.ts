import { useCallback, useEffect, useRef } from "preact/hooks";
import { changes } from "../api/changes";
import type { Action } from "../api/types";
import type { Query } from "../api/useQuery";
import { useStore } from "../ui/store";
import { readFor, refresh } from "./cache";
import { unseen } from "./entries";
import { queue } from "./queue";

/** A queued action, with the key that `undoQueued` takes. */
export type Pending = Action & { key: string };

export interface Cached<T> extends Query<T> {
  /** The queued actions that `data` does not show yet, oldest first. Lay them over it: none is ever counted twice. */
  pending: Pending[];
}

/**
 * A read that shows its last answer at once, also with the server away. It loads again after every write, and when
 * the user or the connection comes back. `key` names everything that the answer depends on, such as its date.
 */
export function useCached<T>(key: string, load: () => Promise<T>): Cached<T> {
  const { answer, error } = useStore(readFor<T>(key).state);
  const entries = useStore(queue);
  const loader = useRef(load);
  loader.current = load;
  const reload = useCallback(() => refresh(key, loader.current), [key]);

  useEffect(() => {
    const reloadIfVisible = () => document.hidden || reload();
    reload();
    const stopFollowing = changes.follow(reload);
    document.addEventListener("visibilitychange", reloadIfVisible);
    return () => {
      stopFollowing();
      document.removeEventListener("visibilitychange", reloadIfVisible);
    };
  }, [reload]);

  const pending = unseen(entries, answer?.seen ?? []).map(({ action, key }) => ({ ...action, key }));
  return { data: answer?.data, error, reload, pending };
}
