import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components, and that they can follow. */
export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  /** Returns the function that stops following. */
  follow: (listener: () => void) => () => void;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    follow(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  const [, show] = useState(store.get);
  useLayoutEffect(() => {
    show(store.get);
    return store.follow(() => show(store.get));
  }, [store]);
  return store.get();
}
