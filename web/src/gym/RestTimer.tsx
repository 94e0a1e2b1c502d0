import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/t";
import { deviceNowMs } from "../time/clientTime";
import { Icon } from "../ui/Icon";
import type { Visit } from "./visit";
import { clockText } from "./words";

const STEP_SECONDS = 15;
const TICK_MS = 250;
/** How long it says that the rest is over. */
const LINGER_SECONDS = 10;

type Rest = NonNullable<Visit["rest"]>;

/** It counts to a moment and not by ticks, so it stays right while the phone is locked. */
export function RestTimer({ rest, onChange }: { rest: Rest; onChange: (rest: Rest | undefined) => void }) {
  const [, setNowMs] = useState(deviceNowMs);
  const left = Math.ceil((rest.endsMs - deviceNowMs()) / 1000);
  const [isOver, isGone] = [left <= 0, left < -LINGER_SECONDS];

  useEffect(() => {
    const timer = setInterval(() => setNowMs(deviceNowMs()), TICK_MS);
    // A dark screen could not buzz. Browsers may refuse, and offer this only over HTTPS.
    const awake = navigator.wakeLock?.request().catch(() => null);
    return () => {
      clearInterval(timer);
      awake?.then((lock) => lock?.release());
    };
  }, []);

  useEffect(() => {
    if (isGone) onChange(undefined);
    else if (isOver && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }, [isOver, isGone]);

  const shift = (by: number) => onChange({ endsMs: rest.endsMs + by * 1000, seconds: Math.max(rest.seconds + by, 1) });
  if (isGone) return null;
  return (
    <div class="rest-timer">
      <progress aria-label={t("Rest|timer")} max={rest.seconds} value={Math.max(left, 0)} />
      <Icon name="timer" />
      <p>
        <span role="status">{isOver && t("Time for your next set")}</span>
        {!isOver && <strong role="timer">{clockText(left)}</strong>}
      </p>
      {!isOver &&
        [-STEP_SECONDS, STEP_SECONDS].map((by) => (
          <button key={by} type="button" class="button small" onClick={() => shift(by)}>
            {t("{seconds} s", { seconds: by < 0 ? `−${-by}` : `+${by}` })}
          </button>
        ))}
      <button type="button" class="icon-button" aria-label={t("End the rest")} onClick={() => onChange(undefined)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
