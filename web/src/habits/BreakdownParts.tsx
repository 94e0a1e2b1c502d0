import { useState } from "preact/hooks";
import { t } from "../i18n/t";
import { Icon } from "../ui/Icon";
import { type Draft, draftOfSuggestion, fieldsOf, scheduleFrom } from "./draft";
import { ScheduleFields } from "./ScheduleFields";
import { scheduleOf } from "./words";

export interface Part {
  /** The whole suggested habit, so that renaming it keeps the rest. */
  habit: Record<string, unknown>;
  title: string;
  isKept: boolean;
  /** Its schedule, once the user has changed it. */
  draft?: Draft;
}

const MOST_PARTS = 20;
export const BLANK_PART: Part = { habit: {}, title: "", isKept: true };

export const partsOf = (suggested: readonly Record<string, unknown>[] | null | undefined): Part[] =>
  (suggested ?? []).map((habit) => ({ habit, title: String(habit.title), isKept: true }));

/** The sub-habits to create. */
export function keptHabits(parts: readonly Part[]) {
  const kept = parts.filter((part) => part.isKept);
  if (kept.length === 0) throw new Error(t("Keep at least one part."));
  return kept.map(({ habit, title, draft }) => ({ ...habit, ...(draft && fieldsOf(draft)), title }));
}

export function BreakdownParts({ parts, onParts }: { parts: readonly Part[]; onParts: (parts: Part[]) => void }) {
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <ul class="stack tight">
      {parts.map((part, index) => {
        const change = (values: Partial<Part>) => onParts(parts.with(index, { ...part, ...values }));
        const draft = part.draft ?? draftOfSuggestion(part.habit);
        const isOpen = opened === index && part.isKept;
        return (
          <li key={index} class="part">
            <input
              type="checkbox"
              aria-label={t("Include {title}", { title: String(part.habit.title ?? part.title) })}
              checked={part.isKept}
              onChange={(event) => change({ isKept: event.currentTarget.checked })}
            />
            <input
              class="text-input"
              aria-label={t("Name of part {number}", { number: index + 1 })}
              required
              maxLength={200}
              disabled={!part.isKept}
              value={part.title}
              onInput={(event) => change({ title: event.currentTarget.value })}
            />
            <button
              type="button"
              class="part-schedule"
              disabled={!part.isKept}
              aria-expanded={isOpen}
              onClick={() => setOpened(isOpen ? null : index)}
            >
              {scheduleOf(scheduleFrom(draft))}
              <Icon name="edit" />
            </button>
            {isOpen && <ScheduleFields draft={draft} onDraft={(changed) => change({ draft: changed })} />}
          </li>
        );
      })}
      {parts.length < MOST_PARTS && (
        <li>
          <button type="button" class="button small quiet" onClick={() => onParts([...parts, BLANK_PART])}>
            <Icon name="plus" />
            {t("Add a part")}
          </button>
        </li>
      )}
    </ul>
  );
}
