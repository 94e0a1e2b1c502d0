import { t } from "../i18n/t";
import { decimal } from "../ui/numbers";
import type { Food } from "./diary";

const UNITS = new Map(
  Object.entries({
    each: t("whole|portion"),
    small: t("small|portion"),
    medium: t("medium|portion"),
    large: t("large|portion"),
    serving: t("serving"),
    slice: t("slice"),
    piece: t("piece"),
    pack: t("pack"),
    handful: t("handful"),
    bowl: t("bowl"),
    plate: t("plate|of food"),
    scoop: t("scoop"),
    cup: t("cup"),
    glass: t("glass"),
    mug: t("mug"),
    can: t("can"),
    bottle: t("bottle"),
    pint: t("pint"),
    shot: t("shot"),
    tbsp: t("tbsp"),
    tsp: t("tsp"),
  }),
);

export const unitName = (unit: string) => UNITS.get(unit) ?? unit.replace("_", " ");

/** `2 slices (52 g)`. A typical recipe's weight is marked as rough. */
export function amountOf({ grams, measure, source }: Food): string {
  const weight = grams === null ? "" : `${source === "estimate" ? "≈ " : ""}${decimal(grams, 0)} g`;
  return measure && weight ? `${measure} (${weight})` : weight;
}
