import { useMemo } from "preact/hooks";
import { t } from "../i18n/t";
import { cityOf, isSameZone } from "../time/zones";
import { SelectField } from "./Field";

interface Props {
  hint?: string;
  value: string;
  /** Zones to list first. */
  likely: readonly (string | null)[];
  onValue: (zone: string) => void;
}

/** Labels start with the city, so typing "Tok" finds Tokyo. */
function option(zone: string): [string, string] {
  const [region, city] = zone.split("/");
  return [zone, city && region !== "Etc" ? `${cityOf(zone)} (${region})` : cityOf(zone)];
}

export function ZoneField({ hint, value, likely, onValue }: Props) {
  const known = useMemo(() => new Set(["UTC", ...Intl.supportedValuesOf("timeZone")]), []);
  const sorted = useMemo(() => [...known].map(option).sort((a, b) => a[1].localeCompare(b[1])), [known]);
  const first = [...new Set([...likely, known.has(value) ? null : value])]
    .filter((zone) => zone !== null)
    .filter((zone) => zone === value || !isSameZone(zone, value));
  const options = [...first.map(option), ...sorted.filter(([zone]) => !first.includes(zone))];
  return <SelectField label={t("Time zone")} hint={hint} value={value} options={options} onValue={onValue} />;
}
