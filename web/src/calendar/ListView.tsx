import { t } from "../i18n/t";
import { Empty } from "../ui/Empty";
import type { Entry } from "./agenda";
import { DayList } from "./DayList";
import type { OpenEntry } from "./EntryButton";
import type { Period } from "./views";

export interface ViewProps {
  period: Period;
  entries: readonly Entry[];
  onOpen: OpenEntry;
}

export function ListView({ period, entries, onOpen }: ViewProps) {
  const busyDates = period.dates.filter((date) => entries.some((entry) => entry.date === date));
  if (busyDates.length === 0) {
    return (
      <Empty title={t("Nothing planned in these four weeks")} icon="calendar">
        <p>{t("Add an event here, or tell the coach: “lunch with Sam on Friday at 12:30”.")}</p>
      </Empty>
    );
  }
  return (
    <div class="calendar-scroll stack">
      {busyDates.map((date) => (
        <DayList key={date} date={date} entries={entries} onOpen={onOpen} />
      ))}
    </div>
  );
}
