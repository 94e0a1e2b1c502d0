import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { longDate } from "../time/dates";
import { joined } from "../ui/words";
import type { Entry } from "./agenda";
import { Clash } from "./Clash";
import type { OpenEntry } from "./EntryButton";
import { EventTime } from "./EventTime";
import { StatusBadge } from "./StatusBadge";
import { shownOn } from "./views";

interface Props {
  date: string;
  entries: readonly Entry[];
  onOpen: OpenEntry;
}

export function DayList({ date, entries, onOpen }: Props) {
  const { today } = useSession().clock;
  const onDate = entries.filter((entry) => entry.date === date);
  return (
    <section class="day-list">
      <h3>
        {longDate(date)} {date === today && <span class="badge good">{t("Today")}</span>}
      </h3>
      {onDate.length === 0 ? (
        <p class="muted">{t("Nothing planned.")}</p>
      ) : (
        <ul class="card divided">
          {onDate.map((entry) => (
            <li key={entry.key}>
              <Row entry={entry} onOpen={onOpen} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Row({ entry, onOpen }: { entry: Entry; onOpen: OpenEntry }) {
  const { timezone } = useSession().clock;
  const beganEarlier = shownOn(entry, timezone) !== entry.date;

  return (
    <button
      type="button"
      class={`entry-row ${entry.kind}`}
      data-occurrence={`${entry.ref_id} ${entry.start_local}`}
      onClick={() => onOpen(entry)}
    >
      <strong>{entry.title}</strong> <StatusBadge status={entry.status} />
      {entry.kind === "habit" && entry.all_day ? (
        <small>{joined(entry.parts.map((part) => part.title))}</small>
      ) : (
        <EventTime event={entry} withDate={beganEarlier} />
      )}
      <Clash entry={entry} />
    </button>
  );
}
