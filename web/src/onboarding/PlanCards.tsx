import type { ComponentChildren } from "preact";
import type { OnboardingState } from "../api/types";
import { t } from "../i18n/t";
import { Exercises } from "../plan/Exercises";
import { Macros } from "../plan/Macros";
import { Meal } from "../plan/Meal";
import { Rationale } from "../plan/Rationale";
import { term } from "../profile/terms";
import { listed } from "../ui/words";

type Props = { context: OnboardingState["agent_context"] };

function PlanCard({
  title,
  isApproved,
  children,
}: {
  title: string;
  isApproved?: boolean;
  children: ComponentChildren;
}) {
  return (
    <section class="card stack tight" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        <span class={isApproved ? "badge good" : "badge warm"}>{isApproved ? t("Approved") : t("Proposed")}</span>
      </div>
      {children}
    </section>
  );
}

export function WorkoutProposal({ context: { workout_planning: section } }: Props) {
  const plan = section?.proposed_plan;
  if (!plan) return null;
  return (
    <PlanCard title={t("Your workout plan")} isApproved={section.user_approved}>
      <small>
        {t("{days} days a week · up to {minutes} min · {weeks} weeks", {
          days: plan.frequency,
          minutes: plan.duration_minutes,
          weeks: plan.duration_weeks,
        })}
      </small>
      <div class="divided">
        {plan.training_split.map((day, index) => (
          <details key={day.name} class="fold" open={index === 0}>
            <summary>
              <span>
                <strong>{day.name}</strong>
                <small>{listed(day.muscle_groups)}</small>
              </span>
            </summary>
            <Exercises exercises={day.exercises} />
          </details>
        ))}
        <Rationale text={plan.rationale} />
      </div>
    </PlanCard>
  );
}

export function MealProposal({ context: { diet_planning: section } }: Props) {
  const plan = section?.proposed_plan;
  if (!plan) return null;
  return (
    <PlanCard title={t("Your meal plan")} isApproved={section.user_approved}>
      <Macros {...plan} calories={plan.daily_calories} />
      <small>{t("One day of the week:")}</small>
      <div class="divided">
        {plan.sample_meals.map((meal) => (
          <Meal key={meal.slot} meal={meal} label={term(meal.slot)} />
        ))}
        <Rationale text={plan.rationale} />
      </div>
    </PlanCard>
  );
}
