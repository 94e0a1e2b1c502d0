import { useState } from "preact/hooks";
import type { CalendarEvent, Schemas } from "../api/types";
import { useQuery } from "../api/useQuery";
import { redirect } from "../app/route";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { readPreference, writePreference } from "../offline/preferences";
import { isDate } from "../time/dates";
import { cityOf } from "../time/zones";
import { Checkbox } from "../ui/Choices";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { PageHeader } from "../ui/PageHeader";
import { type Entry, loadAgenda } from "./agenda";
import { EntryDetail } from "./EntryDetail";
import { EventForm } from "./EventForm";
import { type Change, LastChange } from "./LastChange";
import { ListView } from "./ListView";
import { MonthView } from "./MonthView";
import { TimeGrid } from "./TimeGrid";
import { Toolbar } from "./Toolbar";
import { addressOf, periodOf, shownOn, VIEWS } from "./views";

const VIEW_COMPONENTS = { list: ListView, day: TimeGrid, week: TimeGrid, month: MonthView };

type Sheet = { entry: Entry } | { editing: CalendarEvent | null } | null;

export function CalendarScreen(route: { view?: string; date?: string }) {
  const { me, clock } = useSession();
  const view = VIEWS.find((each) => each === route.view) ?? "list";
  const period = periodOf(view, route.date && isDate(route.date) ? route.date : clock.today, me.week_starts_on);
  const agenda = useQuery(
    async () => ({ period, entries: await loadAgenda(period.first, period.last) }),
    [view, period.date, clock.timezone],
  );
  const [showsRoutines, setShowsRoutines] = useState(() => readPreference("routines") !== "hidden");
  const [sheet, setSheet] = useState<Sheet>(null);
  const [change, setChange] = useState<Change | null>(null);
  const close = () => setSheet(null);

  function showRoutines(isShown: boolean) {
    writePreference("routines", isShown ? "shown" : "hidden");
    setShowsRoutines(isShown);
  }

  async function settle(made: Change | null) {
    await agenda.reload();
    setChange(made);
    close();
  }

  async function showSaved(event: Schemas["SavedEvent"]) {
    await settle({
      text: t("Saved “{title}”.", { title: event.title }),
      receiptId: event.receipt_id,
      warnings: event.warnings,
    });
    const date = shownOn(event, clock.timezone);
    if (view === "month" || !period.dates.includes(date)) redirect(addressOf(view, date));
    const saved = `[data-occurrence="${event.id} ${event.start_local}"]`;
    requestAnimationFrame(() => document.querySelector(saved)?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  const showDeleted = (result: Schemas["ActionResult"]) =>
    settle({ ...result, text: t("Deleted “{title}”.", { title: result.entityName ?? "" }) });

  return (
    <div class="page fitted calendar">
      <PageHeader title={t("Calendar")} subtitle={t("{city} time", { city: cityOf(clock.timezone) })}>
        <div class="calendar-controls">
          <Checkbox checked={showsRoutines} onChecked={showRoutines}>
            {t("Routines")}
          </Checkbox>
          <button
            type="button"
            class="icon-button primary"
            aria-label={t("New event")}
            onClick={() => setSheet({ editing: null })}
          >
            <Icon name="plus" />
          </button>
        </div>
      </PageHeader>
      <Toolbar period={period} />
      <Loaded query={agenda}>
        {({ period: loaded, entries }) => {
          const View = VIEW_COMPONENTS[loaded.view];
          const shown = entries.filter((entry) => showsRoutines || entry.kind === "event");
          return <View key={loaded.first} period={loaded} entries={shown} onOpen={(entry) => setSheet({ entry })} />;
        }}
      </Loaded>
      <div class="calendar-status" role="status">
        {change && (
          <LastChange
            key={change.receiptId}
            change={change}
            onUndone={() => settle(null)}
            onDismiss={() => setChange(null)}
          />
        )}
      </div>
      {sheet && "entry" in sheet && (
        <EntryDetail
          entry={sheet.entry}
          onEdit={(editing) => setSheet({ editing })}
          onDeleted={showDeleted}
          onClose={close}
        />
      )}
      {sheet && "editing" in sheet && (
        <EventForm event={sheet.editing} date={period.date} onSaved={showSaved} onClose={close} />
      )}
    </div>
  );
}
