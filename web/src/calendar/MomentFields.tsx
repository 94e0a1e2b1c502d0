import { t } from "../i18n/t";
import { Radios } from "../ui/Choices";
import { InputField } from "../ui/Field";
import { type Draft, type Moment, pickKey, wallOf } from "./draft";
import { wallChoices } from "./wallChoices";

interface Props {
  name: "Start" | "End";
  moment: Moment;
  draft: Draft;
  onMoment: (moment: Moment) => void;
  onPicks: (picks: Draft["picks"]) => void;
}

/** A date and a time, with a question when a clock change skips or repeats that time. */
export function MomentFields({ name, moment, draft, onMoment, onPicks }: Props) {
  const wall = draft.allDay ? null : wallOf(moment);
  const choices = wall ? wallChoices(wall, draft.zone) : null;
  const key = pickKey(moment, draft.zone);
  return (
    <>
      <div class="field-pair">
        <InputField
          label={name === "Start" ? t("Start date") : t("End date")}
          type="date"
          required
          min="1900-01-01"
          max="2199-12-31"
          value={moment.date}
          onValue={(date) => onMoment({ ...moment, date })}
        />
        {!draft.allDay && (
          <InputField
            label={name === "Start" ? t("Start time") : t("End time")}
            type="time"
            required={name === "Start"}
            value={moment.time}
            onValue={(time) => onMoment({ ...moment, time })}
          />
        )}
      </div>
      {choices?.question && (
        <div class="note warning">
          <Radios
            legend={choices.question}
            options={choices.options}
            value={draft.picks[key]}
            onValue={(time) => onPicks({ ...draft.picks, [key]: time })}
          />
        </div>
      )}
    </>
  );
}
