/** The event form's values, and the request that they make. */

import type { CalendarEvent, Schemas } from "../api/types";
import { addDays, daysBetween, isDate } from "../time/dates";
import type { Timing } from "../time/eventTime";
import { clockOf, dateOf } from "../time/zones";
import { type Repeat, repeatOf, ruleDate, ruleOf } from "./recurrence";
import { wallChoices } from "./wallChoices";

/** As typed, so either part may be empty. */
export interface Moment {
  date: string;
  time: string;
}

export interface Draft {
  title: string;
  allDay: boolean;
  start: Moment;
  end: Moment;
  zone: string;
  repeat: Repeat;
  location: string;
  description: string;
  /** Times with their offset, by `pickKey`: those that are stored, and those that the user has chosen. */
  picks: Record<string, string>;
}

export const wallOf = ({ date, time }: Moment) => (isDate(date) && time ? `${date}T${time}:00` : null);
export const pickKey = (moment: Moment, zone: string) => `${wallOf(moment)} ${zone}`;
const momentOf = (local: string): Moment => ({ date: dateOf(local), time: clockOf(local) });

export function newDraft(date: string, zone: string): Draft {
  const [start, end] = [
    { date, time: "09:00" },
    { date, time: "10:00" },
  ];
  return { title: "", allDay: false, start, end, zone, repeat: "never", location: "", description: "", picks: {} };
}

export function draftOf(event: CalendarEvent, viewerZone: string): Draft {
  const zone = event.timezone ?? viewerZone;
  const stored = [event.start_local, event.end_local ?? event.start_local];
  return {
    title: event.title,
    allDay: event.all_day,
    start: momentOf(event.start_local),
    end: momentOf(event.end_local ?? dateOf(event.start_local)),
    zone,
    repeat: repeatOf(event.recurrence, ruleDate(event)),
    location: event.location ?? "",
    description: event.description ?? "",
    picks: Object.fromEntries(stored.map((local) => [pickKey(momentOf(local), zone), local])),
  };
}

/** The end that keeps an event as long on the clock when its start moves. */
export function endAfterMove(start: Moment, end: Moment, newStart: Moment): Moment {
  if (![start, end, newStart].every(({ date }) => isDate(date))) return end;
  const walls = [start, end, newStart].map((moment) => Date.parse(`${wallOf(moment)}Z`));
  const [startMs, endMs, newStartMs] = walls as [number, number, number];
  if (walls.some(Number.isNaN)) return { ...end, date: addDays(end.date, daysBetween(start.date, newStart.date)) };
  return momentOf(new Date(newStartMs + endMs - startMs).toISOString());
}

/** The moment with the offset that its zone has on that date. Null if it is empty, or waits for the user's choice. */
function timeOf(moment: Moment, { zone, picks }: Draft): string | null {
  const wall = wallOf(moment);
  if (wall === null) return null;
  const { question, options } = wallChoices(wall, zone);
  return picks[pickKey(moment, zone)] ?? (question ? null : (options[0]?.[0] ?? null));
}

function timingOf(draft: Draft) {
  return draft.allDay
    ? { allDay: true, startDate: draft.start.date, endDate: draft.end.date }
    : { allDay: false, startAt: timeOf(draft.start, draft), endAt: timeOf(draft.end, draft) };
}

/** A timed draft as it would be stored, once its start is known. */
export function previewOf(draft: Draft): Timing | null {
  const { startAt, endAt = null } = timingOf(draft);
  return startAt ? { all_day: false, start_local: startAt, end_local: endAt, timezone: draft.zone } : null;
}

export function endsBeforeItStarts(draft: Draft): boolean {
  const { startDate, endDate, startAt, endAt } = timingOf(draft);
  return Date.parse(endDate ?? endAt ?? "") < Date.parse(startDate ?? startAt ?? "");
}

export function creationOf(draft: Draft): Schemas["NewScheduleItem"] {
  return {
    title: draft.title,
    ...timingOf(draft),
    timezone: draft.zone,
    recurrence: draft.repeat === "custom" ? null : ruleOf(draft.repeat),
    location: draft.location.trim() || null,
    description: draft.description.trim() || null,
  };
}

/**
 * The zone, and whatever the user changed. Leaving the rest out keeps a rule that the form cannot show, and keeps
 * what is special to one occurrence from spreading over its series.
 */
export function changesOf(draft: Draft, original: Draft): Schemas["ScheduleItemChanges"] {
  const { title, recurrence, location, description } = creationOf(draft);
  const isRetimed = JSON.stringify(timingOf(draft)) !== JSON.stringify(timingOf(original));
  return {
    timezone: draft.zone,
    ...(isRetimed && timingOf(draft)),
    ...(draft.title !== original.title && { title }),
    ...(draft.repeat !== original.repeat && { recurrence }),
    ...(draft.location !== original.location && { location }),
    ...(draft.description !== original.description && { description }),
  };
}
