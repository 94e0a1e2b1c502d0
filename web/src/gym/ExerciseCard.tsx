import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { t } from "../i18n/t";
import { Icon } from "../ui/Icon";
import { decimal } from "../ui/numbers";
import { EditSet, removeSet } from "./EditSet";
import { type DoneSet, isWorking } from "./overlay";
import { platesFor } from "./plates";
import { type Figures, LoggedSet, OpenSet } from "./SetRow";
import type { Kit, StoredSet, Target } from "./training";
import { REASONS, targetText, weightText } from "./words";

export type NewSet = Schemas["Action.NewSet"];

interface Props {
  name: string;
  date: string;
  target: Target;
  lastTime: readonly StoredSet[];
  sets: readonly DoneSet[];
  kit: Kit;
  eachSide?: boolean;
  cues?: readonly string[];
  onLog: (set: NewSet, number: number) => void;
  onSwap?: () => void;
}

export function ExerciseCard({ name, date, target, lastTime, sets, kit, eachSide, cues = [], onLog, onSwap }: Props) {
  const titleId = useId();
  const [drafts, setDrafts] = useState<Partial<Figures>[]>([]);
  const [wantedRows, setWantedRows] = useState(0);
  const [editing, setEditing] = useState<DoneSet | null>(null);
  const { card, keepFocus } = useKeptFocus(sets.length);
  const working = sets.filter(isWorking);
  const rows = Math.max(target.goals.length, wantedRows, working.length);
  const open = Array.from({ length: rows - working.length }, (_, offset) => working.length + offset);
  const draft = (index: number, figures: Partial<Figures>) =>
    setDrafts((all) => Object.assign([...all], { [index]: { ...all[index], ...figures } }));

  /** A weight that was typed or lifted carries on to the sets below it. */
  function figuresOf(index: number): Figures {
    const typed = drafts.slice(working.length, index + 1).findLast((each) => each?.weight !== undefined);
    const lifted = working.findLast(({ unit, kind }) => unit === target.unit && kind !== "drop");
    const { amount = target.goals[index] ?? target.goals.at(-1) ?? null } = drafts[index] ?? {};
    return { weight: (typed ?? lifted ?? target).weight ?? null, amount };
  }

  function log(index: number) {
    const { weight, amount } = figuresOf(index);
    keepFocus();
    onLog({ weight, unit: target.unit, [target.is_timed ? "durationSeconds" : "reps"]: amount }, working.length + 1);
  }

  function takeBack(set: DoneSet) {
    if (isWorking(set)) draft(working.length - 1, { weight: set.weight, amount: set.reps ?? set.duration_seconds });
    keepFocus();
    removeSet(set, name);
  }

  return (
    <section ref={card} class="card lift-card" aria-labelledby={titleId}>
      <header>
        <div class="list-words">
          <h2 id={titleId}>{name}</h2>
          <span class="muted">
            {targetText(target)}
            {eachSide && ` · ${t("each side")}`}
          </span>
        </div>
        {onSwap && sets.length === 0 && (
          <button type="button" class="icon-button" aria-label={t("Swap {name}", { name })} onClick={onSwap}>
            <Icon name="swap" />
          </button>
        )}
      </header>
      {REASONS[target.reason] && <p class={`exercise-reason ${target.reason}`}>{REASONS[target.reason]}</p>}
      <div class="set-row set-headings" aria-hidden="true">
        <span>{t("Set|column")}</span>
        <span>{t("Last time")}</span>
        <span>{`${SIGNS[target.loading] ?? ""}${target.unit}`}</span>
        <span>{target.is_timed ? t("Seconds") : t("Reps")}</span>
      </div>
      {sets.map((set, index) => (
        <LoggedSet
          key={index}
          number={working.indexOf(set) + 1}
          set={set}
          lastTime={lastTime[working.indexOf(set)]}
          target={target}
          onEdit={() => setEditing(set)}
          onRemove={() => takeBack(set)}
        />
      ))}
      {open.map((index) => (
        <OpenSet
          key={`open ${index}`}
          number={index + 1}
          lastTime={lastTime[index]}
          target={target}
          figures={figuresOf(index)}
          isNext={index === working.length}
          onChange={(figures) => draft(index, figures)}
          onLog={() => log(index)}
        />
      ))}
      <footer>
        <button type="button" class="button small quiet" onClick={() => setWantedRows(rows + 1)}>
          <Icon name="plus" />
          {t("Add a set")}
        </button>
        {target.loading === "barbell" && target.unit === kit.unit && open.length > 0 && (
          <Plates load={figuresOf(working.length).weight} kit={kit} />
        )}
      </footer>
      {cues.length > 0 && (
        <details class="fold">
          <summary class="muted">{t("How to do it")}</summary>
          <p lang="en">{cues.join(" ")}</p>
        </details>
      )}
      {editing && (
        <EditSet
          set={sets.find(({ id }) => id === editing.id) ?? editing}
          name={name}
          date={date}
          unit={target.unit}
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}

const SIGNS: Partial<Record<Target["loading"], string>> = { bodyweight: "+", assisted: "−" };

/** Logging replaces the row that has the focus, so the focus goes on to the next set. */
function useKeptFocus(count: number) {
  const card = useRef<HTMLElement>(null);
  const isWanted = useRef(false);
  useLayoutEffect(() => {
    if (isWanted.current) {
      card.current?.querySelector<HTMLElement>(".set-tick.next, footer button")?.focus({ preventScroll: true });
    }
    isWanted.current = false;
  }, [count]);
  function keepFocus() {
    isWanted.current = true;
  }
  return { card, keepFocus };
}

function Plates({ load, kit }: { load: number | null; kit: Kit }) {
  if (!load) return null;
  const plates = platesFor(load, kit);
  if (plates === null) {
    return <p class="plates">{t("Your plates cannot make {weight}", { weight: weightText(load, kit.unit) })}</p>;
  }
  return (
    <p class="plates">
      {plates.length === 0 ? t("The empty bar") : t("Each side")}
      {plates.map((plate, index) => (
        <b key={index}> {decimal(plate, 3)}</b>
      ))}
    </p>
  );
}
