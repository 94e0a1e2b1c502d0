import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Clock, Me } from "../api/types";

export interface Session {
  me: Me;
  /** The server's time, and the viewer's zone as the server resolved it. */
  clock: Clock;
  hasProfile: boolean;
  reload: () => Promise<void>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (session === null) throw new Error("This screen needs a signed-in user.");
  return session;
}
