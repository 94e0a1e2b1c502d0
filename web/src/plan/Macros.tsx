import type { Schemas } from "../api/types";
import { t } from "../i18n/t";
import { whole } from "../ui/words";

export function Macros({ calories, protein_g, carbs_g, fats_g }: Schemas["PlannedTargets"]) {
  const figures = [
    [t("kcal"), whole(calories)],
    [t("Protein"), `${protein_g} g`],
    [t("Carbs"), `${carbs_g} g`],
    [t("Fat"), `${fats_g} g`],
  ];
  return (
    <dl class="macros">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
