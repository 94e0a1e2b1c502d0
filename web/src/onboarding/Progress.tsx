import { t } from "../i18n/t";

export const AGENTS = [
  { name: t("You"), steps: [1, 2] },
  { name: t("Goals"), steps: [3] },
  { name: t("Workouts"), steps: [4, 5] },
  { name: t("Meals"), steps: [6, 7] },
  { name: t("Schedule"), steps: [8, 9] },
];

export const FORM_PARTS = [
  { name: t("You"), steps: [1, 2] },
  { name: t("Training"), steps: [3, 4] },
  { name: t("Food"), steps: [5, 6, 7, 8] },
  { name: t("Review"), steps: [9] },
];

export const STEP_COUNT = AGENTS.flatMap(({ steps }) => steps).length;

export function Progress({ parts, current }: { parts: typeof AGENTS; current: number }) {
  return (
    <ol class="progress" aria-label={t("Progress")}>
      {parts.map(({ name, steps }) => (
        <li key={name} aria-current={steps.includes(current) ? "step" : undefined}>
          <div>
            {steps.map((step) => (
              <i key={step} class={step <= current ? "reached" : undefined} />
            ))}
          </div>
          {name}
          {steps.every((step) => step < current) && <span class="visually-hidden"> {t("(done)")}</span>}
        </li>
      ))}
    </ol>
  );
}
