import type { CSSProperties } from "preact";
import { t } from "../i18n/t";
import { Icon } from "../ui/Icon";
import type { Entry } from "./agenda";
import { EventTime } from "./EventTime";

export type OpenEntry = (entry: Entry) => void;

/** An entry in a grid. Its detail has whatever does not fit. */
export function EntryButton({ entry, onOpen, style }: { entry: Entry; onOpen: OpenEntry; style?: CSSProperties }) {
  return (
    <button
      type="button"
      class={`entry ${entry.kind} ${entry.status}`}
      style={style}
      data-occurrence={`${entry.ref_id} ${entry.start_local}`}
      onClick={() => onOpen(entry)}
    >
      <strong>
        {entry.clashes.length > 0 && (
          <span class="clash-mark">
            <Icon name="alert" />
            <span class="visually-hidden">{t("Clash:")} </span>
          </span>
        )}
        {entry.status === "done" && (
          <>
            <Icon name="check" />
            <span class="visually-hidden">{t("Done:")} </span>
          </>
        )}
        {entry.title}
      </strong>{" "}
      {!entry.all_day && <EventTime event={entry} />}
    </button>
  );
}
