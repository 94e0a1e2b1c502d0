import { useSession } from "../app/session";
import { eventTime, type Timing } from "../time/eventTime";

/** Every surface shows an event's time through this. Where the surface gives the date, `withDate` is left off. */
export function EventTime({ event, withDate = false }: { event: Timing; withDate?: boolean }) {
  const { date, clock, elsewhere } = eventTime(event, useSession().clock.timezone);
  return (
    <span class="event-time">
      {withDate && `${date}, `}
      <span class="event-clock">{clock}</span>
      {elsewhere && (
        <>
          {` ${elsewhere.zone} `}
          <span class="viewer-time">({elsewhere.viewer})</span>
        </>
      )}
    </span>
  );
}
