import { t } from "../i18n/t";
import {
  addDays,
  addMonths,
  datesFrom,
  dayAndMonth,
  monthAndYear,
  monthDates,
  shortDate,
  startOfWeek,
  type Weekday,
} from "../time/dates";
import { dateAt } from "../time/zones";

export const VIEWS = ["list", "day", "week", "month"] as const;
export type View = (typeof VIEWS)[number];

const DAYS_SHOWN = { list: 28, day: 1, week: 7 };

export interface Period {
  view: View;
  /** The date that the address names. */
  date: string;
  dates: string[];
  first: string;
  last: string;
}

export function periodOf(view: View, date: string, weekStartsOn: Weekday): Period {
  const dates =
    view === "month"
      ? monthDates(date, weekStartsOn)
      : datesFrom(view === "week" ? startOfWeek(date, weekStartsOn) : date, DAYS_SHOWN[view]);
  return { view, date, dates, first: dates[0] ?? date, last: dates.at(-1) ?? date };
}

export function stepped({ view, date }: Period, steps: number): string {
  return view === "month" ? addMonths(date, steps) : addDays(date, steps * DAYS_SHOWN[view]);
}

export function titleOf({ view, date, first, last }: Period): string {
  if (view === "month") return monthAndYear(date);
  return view === "day"
    ? shortDate(date)
    : t("{first} – {last} {year}", { first: dayAndMonth(first), last: dayAndMonth(last), year: last.slice(0, 4) });
}

export const addressOf = (view: View, date: string) => `#/calendar/${view}/${date}`;

/** The viewer's date on which an event starts, which is where the calendar shows it. */
export function shownOn(event: { all_day: boolean; start_local: string }, viewerZone: string): string {
  return event.all_day ? event.start_local : dateAt(event.start_local, viewerZone);
}
