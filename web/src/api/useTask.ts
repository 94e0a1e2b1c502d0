import { useRef, useState } from "preact/hooks";
import { messageOf } from "./client";

/** Runs one write at a time, so that a double tap does it once, and keeps its error to show. */
export function useTask() {
  const running = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    try {
      await work();
    } catch (failure) {
      setError(messageOf(failure));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { run, isBusy, error };
}
