import { ApiError, api, body } from "../../api/client";
import type { Schemas } from "../../api/types";
import type { Answers } from "./answers";

const REFUSED = 422;
const KCAL_PER_G = { protein: 4, fats: 9 };

type Saved = { warnings: Schemas["Notice"][] } | { faults: Schemas["Fault"][] };

/** A refusal comes back as its faults, each with its field. Any other failure is thrown. */
export async function saveStep(step: number, data: Record<string, unknown>): Promise<Saved> {
  try {
    return await body(api.POST("/api/v1/onboarding/step", { body: { step, data } }));
  } catch (error) {
    if (error instanceof ApiError && error.status === REFUSED) return { faults: error.faults };
    throw error;
  }
}

export interface Suggestion {
  figures: Schemas["CaloriesStep"];
  isEstimate: boolean;
  warnings: Schemas["Notice"][];
}

export const COMMON_FIGURES: Suggestion["figures"] = {
  daily_calorie_target: 2000,
  protein_percentage: 25,
  carbs_percentage: 50,
  fats_percentage: 25,
};

/** The targets that the conversation would propose for these answers. */
export async function suggestCalories(answers: Answers): Promise<Suggestion> {
  const isEstimate = Boolean(answers.age && answers.height_cm && answers.weight_kg);
  const request = {
    sex: answers.sex,
    age: answers.age,
    heightCm: answers.height_cm,
    weightKg: answers.weight_kg,
    healthFlags: answers.health_flags,
    primaryGoal: answers.primary_goal,
    trainingDays: answers.workouts.length,
    dietType: answers.diet_type,
    allergies: answers.allergies,
    intolerances: answers.intolerances,
    dislikes: answers.dislikes,
    mealPrepLevel: answers.meal_prep_level,
    mealFrequency: answers.meals.length,
    dailyCalories: isEstimate ? null : COMMON_FIGURES.daily_calorie_target,
  };
  const { targets, warnings } = await body(api.POST("/api/v1/meal-plans/preview", { body: request }));
  const protein = Math.round((100 * targets.protein_g * KCAL_PER_G.protein) / targets.calories);
  const fats = Math.round((100 * targets.fats_g * KCAL_PER_G.fats) / targets.calories);
  return {
    figures: {
      daily_calorie_target: targets.calories,
      protein_percentage: protein,
      carbs_percentage: 100 - protein - fats,
      fats_percentage: fats,
    },
    isEstimate,
    warnings: warnings.filter(({ code }) => code === "SEE_CLINICIAN"),
  };
}
