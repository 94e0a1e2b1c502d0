import { t } from "../i18n/t";
import { dayAndMonth, shortDate, shortWeekday } from "./dates";
import { cityOf, clockOf, dateOf, isSameZone, wallTime } from "./zones";

/** An event's times as the server rendered them in its own zone: with an offset, or plain dates if it is all-day. */
export interface Timing {
  all_day: boolean;
  start_local: string;
  end_local: string | null;
  timezone: string | null;
}

export interface EventTimeText {
  /** `Tue 17 Mar 2026`, in the event's zone. */
  date: string;
  /** `09:00–10:00`, in the event's zone. */
  clock: string;
  /** For an event in another zone than the viewer's: `Tokyo time`, and `Mon 17:00–18:00 your time`. */
  elsewhere: { zone: string; viewer: string } | null;
}

/** The one wording of an event's time, for the chat card and every calendar view. */
export function eventTime(event: Timing, viewerZone: string): EventTimeText {
  const { start_local: start, end_local: end, timezone } = event;
  if (event.all_day || timezone === null) {
    const date = end && end !== start ? `${shortDate(start)} – ${shortDate(end)}` : shortDate(start);
    return { date, clock: t("All day"), elsewhere: null };
  }
  const own = { date: shortDate(dateOf(start)), clock: clockRange(start, end) };
  if (isSameZone(timezone, viewerZone)) return { ...own, elsewhere: null };

  const seen = (local: string) => wallTime(Date.parse(local), viewerZone);
  const weekday = dateOf(seen(start)) === dateOf(start) ? "" : `${shortWeekday(dateOf(seen(start)))} `;
  const viewer = t("{time} your time", { time: weekday + clockRange(seen(start), end && seen(end)) });
  return { ...own, elsewhere: { zone: t("{city} time", { city: cityOf(timezone) }), viewer } };
}

function clockRange(start: string, end: string | null): string {
  if (end === null || end === start) return clockOf(start);
  if (dateOf(end) === dateOf(start)) return `${clockOf(start)}–${clockOf(end)}`;
  return `${clockOf(start)} – ${dayAndMonth(dateOf(end))} ${clockOf(end)}`;
}
