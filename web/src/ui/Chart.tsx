import { useState } from "preact/hooks";
import { t } from "../i18n/t";
import { shortDate } from "../time/dates";
import { lazy } from "./lazy";
import { decimal } from "./numbers";

export interface Series {
  label: string;
  /** One for each date; null where there is none. */
  values: readonly (number | null)[];
  kind?: "line" | "dashed" | "points" | "bars";
  tone?: "accent" | "warm" | "cool" | "muted";
}

export interface ChartProps {
  /** What the chart shows, for those who cannot see it. Put a visible heading above it yourself. */
  title: string;
  /** Rising `YYYY-MM-DD` dates. */
  dates: readonly string[];
  /** Later ones are drawn over earlier ones. */
  series: readonly Series[];
  /** Words a value with its unit. */
  format?: (value: number) => string;
}

const Plot = lazy(async () => (await import("./Plot")).Plot);

/** Values over time, with the same figures as a table. The legend reads out the date under the pointer. */
export function Chart({ title, dates, series, format = decimal }: ChartProps) {
  const [pointed, setPointed] = useState<number | null>(null);
  const [showsTable, setShowsTable] = useState(false);
  const shown = (value: number | null | undefined) => (value == null ? "–" : format(value));
  const pointedDate = pointed === null ? undefined : dates[pointed];
  return (
    <figure class="chart">
      <div class="chart-plot" role="img" aria-label={title}>
        <Plot dates={dates} series={series} onPoint={setPointed} />
      </div>
      <p class="chart-legend">
        {series.map(({ label, values, kind = "line", tone = "accent" }) => (
          <span key={label}>
            <i class={`${kind} tone-${tone}`} />
            {label} {pointed !== null && <strong>{shown(values[pointed])}</strong>}
          </span>
        ))}
        {pointedDate && <span>{shortDate(pointedDate)}</span>}
      </p>
      <details class="fold" onToggle={(event) => setShowsTable(event.currentTarget.open)}>
        <summary class="muted">{t("Show as a table")}</summary>
        {showsTable && (
          <table class="table">
            <caption class="visually-hidden">{title}</caption>
            <thead>
              <tr>
                {[t("Date"), ...series.map(({ label }) => label)].map((label) => (
                  <th key={label} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {dates.map((date, index) => (
                <tr key={date}>
                  <th scope="row">{shortDate(date)}</th>
                  {series.map(({ label, values }) => (
                    <td key={label}>{shown(values[index])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
    </figure>
  );
}
