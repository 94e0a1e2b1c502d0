import { useState } from "preact/hooks";
import { runAction } from "../api/actions";
import { ApiError } from "../api/client";
import { useTask } from "../api/useTask";
import { t } from "../i18n/t";
import { Field } from "../ui/Field";
import { FormDialog } from "../ui/FormDialog";
import { ErrorNote } from "../ui/Note";
import { NumberField } from "../ui/NumberField";
import { parseNumber } from "../ui/numbers";
import { toastResult } from "../ui/toast";
import type { Kit } from "./training";
import { weightText } from "./words";

const USUAL_PLATES = { kg: [25, 20, 15, 10, 5, 2.5, 1.25, 1, 0.5], lb: [55, 45, 35, 25, 15, 10, 5, 2.5, 1.25] };

/** Spaces part the weights, since a comma may be a decimal mark. */
function weightsIn(text: string): number[] {
  const words = text.split(/,?[\s;、]+|,$/).filter(Boolean);
  return words.map((word) => {
    const weight = parseNumber(word);
    if (weight === null) throw new ApiError(t("“{word}” is not a weight.", { word }), "INVALID_VALUE");
    return weight;
  });
}

export function PlatesDialog({ kit, onClose }: { kit: Kit; onClose: () => void }) {
  const { unit } = kit;
  const task = useTask();
  const [bar, setBar] = useState<number | null>(kit.bar);
  const [machineStep, setMachineStep] = useState<number | null>(kit.machine_step);
  const [pairs, setPairs] = useState(
    new Map<number, number | null>(kit.plates.map((each) => [each.weight, each.pairs])),
  );
  const [dumbbells, setDumbbells] = useState(kit.dumbbells.join(" "));
  const [kettlebells, setKettlebells] = useState(kit.kettlebells.join(" "));
  const sizes = [...new Set([...USUAL_PLATES[unit], ...pairs.keys()])].sort((one, other) => other - one);

  async function save() {
    const plates = [...pairs].flatMap(([weight, count]) => (count ? [{ weight, pairs: count }] : []));
    const lists = { plates, dumbbells: weightsIn(dumbbells), kettlebells: weightsIn(kettlebells) };
    toastResult(t("Weights saved"), await runAction({ type: "SetPlates", unit, bar, machineStep, ...lists }));
    onClose();
  }

  async function changeUnit() {
    toastResult(t("Weights saved"), await runAction({ type: "SetPlates", unit: unit === "kg" ? "lb" : "kg" }));
    onClose();
  }

  const list = (label: string, text: string, onText: (text: string) => void) => (
    <Field label={label} hint={t("The weight of one, in {unit}, with spaces between.", { unit })}>
      {(control) => (
        <textarea {...control} rows={3} value={text} onInput={(event) => onText(event.currentTarget.value)} />
      )}
    </Field>
  );
  return (
    <FormDialog title={t("Your plates and dumbbells")} action={t("Save")} onSubmit={save} onClose={onClose}>
      <p class="muted">{t("Targets are always loads that these can make.")}</p>
      <div class="halves">
        <NumberField label={t("Bar ({unit})", { unit })} required max={100} value={bar} onValue={setBar} />
        <NumberField
          label={t("Machine step ({unit})", { unit })}
          required
          min={0.5}
          max={50}
          value={machineStep}
          onValue={setMachineStep}
        />
      </div>
      <fieldset class="plate-pairs">
        <legend>{t("Pairs of plates")}</legend>
        {sizes.map((size) => (
          <NumberField
            key={size}
            label={weightText(size, unit)}
            isWhole
            max={20}
            placeholder="0"
            value={pairs.get(size) ?? null}
            onValue={(count) => setPairs(new Map(pairs).set(size, count))}
          />
        ))}
      </fieldset>
      {list(t("Dumbbells|weights"), dumbbells, setDumbbells)}
      {list(t("Kettlebells|weights"), kettlebells, setKettlebells)}
      <button type="button" class="button quiet" onClick={() => task.run(changeUnit)}>
        {unit === "kg" ? t("My weights are in pounds") : t("My weights are in kilograms")}
      </button>
      <ErrorNote message={task.error} />
    </FormDialog>
  );
}
