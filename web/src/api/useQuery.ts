import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./client";

export interface Query<T> {
  /** The last answer. It stays while a newer one loads, so that the page does not flash. */
  data: T | undefined;
  error: string | null;
  /** Resolves once the answer, or the error, is in place. */
  reload: () => Promise<void>;
}

/** Loads when `inputs` change, and again when the user comes back to the tab. A late answer is dropped. */
export function useQuery<T>(load: () => Promise<T>, inputs: readonly unknown[] = []): Query<T> {
  const [state, setState] = useState<Omit<Query<T>, "reload">>({ data: undefined, error: null });
  const latest = useRef(0);
  const loader = useRef(load);
  loader.current = load;

  const reload = useCallback(async () => {
    const turn = ++latest.current;
    try {
      const data = await loader.current();
      if (turn === latest.current) setState({ data, error: null });
    } catch (error) {
      if (turn === latest.current) setState(({ data }) => ({ data, error: messageOf(error) }));
    }
  }, []);

  useEffect(() => {
    const reloadIfVisible = () => document.hidden || reload();
    reload();
    document.addEventListener("visibilitychange", reloadIfVisible);
    return () => document.removeEventListener("visibilitychange", reloadIfVisible);
  }, [reload, ...inputs]);

  return { ...state, reload };
}
