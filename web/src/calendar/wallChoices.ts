import { t } from "../i18n/t";
import { shortDate } from "../time/dates";
import { aroundGap, cityOf, clockOf, dateOf, instantsAt, offsetAt, wallTime, withOffset } from "../time/zones";

export interface WallChoices {
  /** Null when there is only one option, and so nothing to ask. */
  question: string | null;
  /** Times with their offset, each with its label. */
  options: [time: string, label: string][];
}

/** What a typed wall time can mean in a zone: one instant, or two where a clock change skips or repeats it. */
export function wallChoices(wall: string, zone: string): WallChoices {
  const [first, second] = instantsAt(wall, zone);
  const asked = { time: clockOf(wall), city: cityOf(zone), date: shortDate(dateOf(wall)) };
  const option = (instant: number, side: string): [string, string] => [
    withOffset(instant, zone),
    `${clockOf(wallTime(instant, zone))}, ${side} (UTC${offsetAt(instant, zone)})`,
  ];
  if (first === undefined) {
    const [earlier, later] = aroundGap(wall, zone);
    const question = t("There is no {time} in {city} on {date}. Which time do you want?", asked);
    return {
      question,
      options: [option(earlier, t("before the clocks change")), option(later, t("after the clocks change"))],
    };
  }
  if (second === undefined) return { question: null, options: [[withOffset(first, zone), clockOf(wall)]] };
  const question = t("{time} happens twice in {city} on {date}. Which do you mean?", asked);
  return {
    question,
    options: [option(first, t("before the clocks change")), option(second, t("after the clocks change"))],
  };
}
