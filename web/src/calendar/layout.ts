/** Where things go in a day's column. Positions are minutes really elapsed, so a day may have 23 or 25 hours. */

import { addDays, MINUTE_MS } from "../time/dates";
import { clockOf, dayStart, wallTime } from "../time/zones";

export interface DayFrame {
  startMs: number;
  minutes: number;
  /** Each whole hour on the clock. */
  hours: { minute: number; label: string }[];
}

export interface Span {
  startMs: number;
  endMs: number;
  /** The least height that keeps its text readable. */
  leastMinutes: number;
}

export interface Placed<T> {
  span: T;
  top: number;
  bottom: number;
  lane: number;
  lanes: number;
}

const SMALLEST_CLOCK_CHANGE_MINUTES = 30;

export function dayFrame(date: string, zone: string): DayFrame {
  const startMs = dayStart(date, zone);
  const minutes = (dayStart(addDays(date, 1), zone) - startMs) / MINUTE_MS;
  const hours = [];
  for (let minute = 0; minute < minutes; minute += SMALLEST_CLOCK_CHANGE_MINUTES) {
    const label = clockOf(wallTime(startMs + minute * MINUTE_MS, zone));
    if (label.endsWith(":00")) hours.push({ minute, label });
  }
  return { startMs, minutes, hours };
}

export const minuteIn = (frame: DayFrame, epochMs: number) => (epochMs - frame.startMs) / MINUTE_MS;

/** The part of each span that falls on the day, with overlapping ones side by side. */
export function placeSpans<T extends Span>(spans: readonly T[], frame: DayFrame): Placed<T>[] {
  const boxes = spans.flatMap((span) => boxIn(frame, span)).sort((a, b) => a.top - b.top || b.bottom - a.bottom);
  return overlappingGroups(boxes).flatMap((group) => {
    const laneEnds: number[] = [];
    const laned = group.map((box) => {
      const free = laneEnds.findIndex((end) => end <= box.top);
      const lane = free === -1 ? laneEnds.length : free;
      laneEnds[lane] = box.bottom;
      return { ...box, lane };
    });
    return laned.map((box) => ({ ...box, lanes: laneEnds.length }));
  });
}

function boxIn<T extends Span>(frame: DayFrame, span: T) {
  const [start, end] = [minuteIn(frame, span.startMs), minuteIn(frame, span.endMs)];
  const isOnDay = start < frame.minutes && (start >= 0 || end > 0);
  const top = Math.max(start, 0);
  return isOnDay ? [{ span, top, bottom: Math.max(Math.min(end, frame.minutes), top + span.leastMinutes) }] : [];
}

function overlappingGroups<B extends { top: number; bottom: number }>(sorted: readonly B[]): B[][] {
  const groups: B[][] = [];
  let groupEnd = 0;
  for (const box of sorted) {
    if (box.top >= groupEnd) groups.push([]);
    groups.at(-1)?.push(box);
    groupEnd = Math.max(groupEnd, box.bottom);
  }
  return groups;
}
