import { useEffect, useRef, useState } from "preact/hooks";
import { announceChange } from "../api/changes";
import { isReachable, sessionEvents } from "../api/client";
import { useQuery } from "../api/useQuery";
import { switchLanguage } from "../i18n/language";
import { clientTime } from "../time/clientTime";
import { MINUTE_MS } from "../time/dates";
import { runningClock } from "../time/runningClock";
import { Loaded } from "../ui/Loaded";
import { lazy } from "../ui/lazy";
import { useStore } from "../ui/store";
import { type Account, loadAccount } from "./account";
import { Screens } from "./Screens";
import { SessionContext } from "./session";

const SignIn = lazy(async () => (await import("../account/SignIn")).SignIn);

const RETRY_MS = 5000;

/** `remembered` shows at once, so that a weak signal delays nothing. */
export function App({ remembered }: { remembered: Account | undefined }) {
  const query = useQuery(loadAccount);
  const { reload } = query;
  const account = query.data === undefined ? remembered : query.data;
  const isSignedIn = Boolean(account);
  const isOnline = useStore(isReachable);
  // From a failed request until the next good reading of the account, which is when every screen loads again.
  const [isBehind, setBehind] = useState(false);
  const [hasExpired, setExpired] = useState(false);

  useEffect(() => {
    if (!isSignedIn) return;
    const expire = () => {
      setExpired(true);
      reload();
    };
    setExpired(false);
    sessionEvents.addEventListener("ended", expire, { once: true });
    return () => sessionEvents.removeEventListener("ended", expire);
  }, [isSignedIn, reload]);

  useEffect(() => {
    if (!isSignedIn) return;
    const check = () => document.hidden || reload();
    const timer = setInterval(check, isBehind ? RETRY_MS : MINUTE_MS);
    addEventListener("online", check);
    return () => {
      clearInterval(timer);
      removeEventListener("online", check);
    };
  }, [isSignedIn, isBehind, reload]);

  useEffect(() => {
    if (!query.data) return;
    switchLanguage(query.data.me.language);
    if (isBehind) announceChange();
    setBehind(false);
  }, [query.data]);

  useEffect(() => {
    if (!isOnline) setBehind(true);
  }, [isOnline, isBehind]);

  const clock = account && runningClock(account.clock, account.readAt, clientTime(), account.me.day_starts_at);
  const shownDay = useRef(clock?.today);
  // A new day changes every answer, also those whose key has no date.
  useEffect(() => {
    if (shownDay.current && clock && clock.today !== shownDay.current) announceChange();
    shownDay.current = clock?.today;
  }, [clock?.today]);

  if (account === undefined) {
    return (
      <main class="doorway">
        <h1 class="visually-hidden">Stead</h1>
        <Loaded query={query}>{() => null}</Loaded>
      </main>
    );
  }
  if (!account || !clock) return <SignIn hasExpired={hasExpired} onSignedIn={reload} />;
  const { me, hasProfile } = account;
  return (
    <SessionContext.Provider value={{ me, clock, hasProfile, reload }}>
      <Screens />
    </SessionContext.Provider>
  );
}
