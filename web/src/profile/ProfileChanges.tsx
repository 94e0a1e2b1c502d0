import type { Schemas } from "../api/types";
import { t } from "../i18n/t";

type Change = Schemas["ProfileChange"];

/** A whole workout or menu does not fit a third of a phone's width, and would bury the answers that changed. */
const LONGEST_IN_A_CELL = 90;

const isLong = ({ before, after }: Change) => Math.max(before.length, after.length) > LONGEST_IN_A_CELL;

export function ProfileChanges({ changes }: { changes: readonly Change[] }) {
  const short = changes.filter((change) => !isLong(change));
  return (
    <div>
      {short.length > 0 && (
        <table class="changes">
          <thead>
            <tr>
              <th scope="col">{t("What")}</th>
              <th scope="col">{t("Before")}</th>
              <th scope="col">{t("After")}</th>
            </tr>
          </thead>
          <tbody>
            {short.map(({ field, label, before, after }) => (
              <tr key={field + label}>
                <th scope="row">{label}</th>
                <td class="muted">{before}</td>
                <td>{after}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {changes.filter(isLong).map(({ field, label, before, after }) => (
        <details key={field + label} class="fold long-change">
          <summary>{label}</summary>
          <dl>
            <dt>{t("Before")}</dt>
            <dd class="muted">{before}</dd>
            <dt>{t("After")}</dt>
            <dd>{after}</dd>
          </dl>
        </details>
      ))}
    </div>
  );
}
