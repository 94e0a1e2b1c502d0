import { useState } from "preact/hooks";
import { api, body } from "../api/client";
import type { CalendarEvent, Schemas } from "../api/types";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { isDate } from "../time/dates";
import { Checkbox } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Field, InputField, SelectField } from "../ui/Field";
import { ErrorNote } from "../ui/Note";
import { ZoneField } from "../ui/ZoneField";
import {
  changesOf,
  creationOf,
  type Draft,
  draftOf,
  endAfterMove,
  endsBeforeItStarts,
  type Moment,
  newDraft,
  previewOf,
} from "./draft";
import { EventTime } from "./EventTime";
import { MomentFields } from "./MomentFields";
import { describeRule, repeatChoices, ruleDate } from "./recurrence";
import { type Scope, ScopeField } from "./ScopeField";

interface Props {
  /** The event to change, or null for a new one on `date`. */
  event: CalendarEvent | null;
  date: string;
  onSaved: (saved: Schemas["SavedEvent"]) => Promise<void>;
  onClose: () => void;
}

export function EventForm({ event, date, onSaved, onClose }: Props) {
  const { me, clock } = useSession();
  const [original] = useState(() => (event ? draftOf(event, clock.timezone) : newDraft(date, clock.timezone)));
  const [draft, setDraft] = useState(original);
  const [chosenScope, setScope] = useState<Scope>("this");
  const task = useTask();
  const change = (values: Partial<Draft>) => setDraft((current) => ({ ...current, ...values }));
  const moveStart = (start: Moment) => change({ start, end: endAfterMove(draft.start, draft.end, start) });

  // A rule belongs to the series, so one occurrence cannot have its own.
  const keepsRule = draft.repeat === original.repeat;
  const scope = chosenScope === "this" && !keepsRule ? "following" : chosenScope;
  const repeats = repeatChoices(isDate(draft.start.date) ? draft.start.date : date);
  if (event?.recurrence && original.repeat === "custom") {
    repeats.push(["custom", describeRule(event.recurrence, ruleDate(event), event.timezone)]);
  }

  function save(submission: Event) {
    submission.preventDefault();
    task.run(async () => {
      if (endsBeforeItStarts(draft)) throw new Error(t("The event ends before it starts."));
      const request = event
        ? api.PATCH("/api/v1/schedule-items/{event_id}", {
            params: { path: { event_id: event.id }, query: { scope, occurrence_start: event.occurrence_start } },
            body: changesOf(draft, original),
          })
        : api.POST("/api/v1/schedule-items", { body: creationOf(draft) });
      await onSaved(await body(request));
    });
  }

  const preview = previewOf(draft);
  const moments = { draft, onPicks: (picks: Draft["picks"]) => change({ picks }) };
  return (
    <Dialog title={event ? t("Edit event") : t("New event")} onClose={onClose}>
      <form class="stack event-form" onSubmit={save}>
        <InputField
          label={t("Title")}
          required
          autofocus={!event}
          maxLength={200}
          value={draft.title}
          onValue={(title) => change({ title })}
        />
        <Checkbox checked={draft.allDay} onChecked={(allDay) => change({ allDay })}>
          {t("All day")}
        </Checkbox>
        <MomentFields name="Start" moment={draft.start} onMoment={moveStart} {...moments} />
        <MomentFields name="End" moment={draft.end} onMoment={(end) => change({ end })} {...moments} />
        {!draft.allDay && (
          <ZoneField value={draft.zone} likely={[clock.timezone, me.timezone]} onValue={(zone) => change({ zone })} />
        )}
        {preview && (
          <small>
            <EventTime event={preview} withDate />
          </small>
        )}
        <SelectField
          label={t("Repeat")}
          options={repeats}
          value={draft.repeat}
          onValue={(repeat) => change({ repeat })}
        />
        <InputField
          label={t("Location")}
          maxLength={500}
          value={draft.location}
          onValue={(location) => change({ location })}
        />
        <Field label={t("Notes")}>
          {(control) => (
            <textarea
              {...control}
              rows={2}
              maxLength={4000}
              value={draft.description}
              onInput={(input) => change({ description: input.currentTarget.value })}
            />
          )}
        </Field>
        {event?.recurrence && (
          <ScopeField legend={t("Apply to")} value={scope} canBeOne={keepsRule} onValue={setScope} />
        )}
        <div class="dialog-actions">
          <ErrorNote message={task.error} />
          <button type="button" class="button" onClick={onClose}>
            {t("Cancel")}
          </button>
          <button type="submit" class="button primary" aria-disabled={task.isBusy}>
            {t("Save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
