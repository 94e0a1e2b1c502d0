import type { VNode } from "preact";
import type { OnboardingState } from "../api/types";
import { ReplyText } from "../chat/ReplyText";
import { humanise } from "../ui/words";
import { MealProposal, WorkoutProposal } from "./PlanCards";

export interface Proposal {
  action: string;
  agent: OnboardingState["current_agent"];
  card: VNode;
  /** How the reply's own list of the plan names its lines. */
  lineNames: string[];
}

export function proposalsOf({ agent_context: context }: OnboardingState): Proposal[] {
  const [workouts, meals] = [context.workout_planning?.proposed_plan, context.diet_planning?.proposed_plan];
  return [
    {
      action: "ProposeWorkoutPlan",
      agent: "workout_planning",
      card: <WorkoutProposal context={context} />,
      lineNames: workouts?.training_split.map((day) => day.name) ?? [],
    },
    {
      action: "ProposeMealPlan",
      agent: "diet_planning",
      card: <MealProposal context={context} />,
      lineNames: meals?.sample_meals.map((meal) => humanise(meal.slot)) ?? [],
    },
  ];
}

/** The card takes the place of the lines that list the plan, or else goes before the closing question. */
export function ReplyWithPlan({ text, proposal }: { text: string; proposal: Proposal }) {
  const lines = text.split("\n");
  const isOnCard = (line: string) => proposal.lineNames.some((name) => line.startsWith(`- ${name}:`));
  const at = lines.findIndex(isOnCard);
  const after = lines.slice(at).filter((line) => !isOnCard(line));
  return (
    <>
      <ReplyText text={lines.slice(0, at).join("\n")} />
      {proposal.card}
      <ReplyText text={after.join("\n")} />
    </>
  );
}
