import { expect, test } from "vitest";
import { STEPS } from "./steps";
import { faultText, isAbout } from "./wording";

test.each([
  ["weight_kg", "weight_kg is 5, and must be between 20 and 500.", "metric", "Weight must be between 20 and 500 kg."],
  [
    "weight_kg",
    "weight_kg is 5, and must be between 20 and 500.",
    "imperial",
    "Weight must be between 45 and 1,102 lb.",
  ],
  [
    "height_cm",
    "height_cm is 5, and must be between 90 and 275.",
    "imperial",
    "Height must be between 3 ft 0 in and 9 ft 0 in.",
  ],
  [
    "goals.0.target_body_fat_percentage",
    "target_body_fat_percentage is 1, and must be between 3 and 50.",
    "metric",
    "Body fat goal must be between 3 and 50%.",
  ],
  ["workouts", "workouts is []: it should have at least 2 items, not 0.", "metric", "Choose at least 2 days."],
  ["allergies", "'dust' is not a food that I know.", "metric", "'dust' is not a food that I know."],
] as const)("a fault of %s (%s) in %s units", (field, message, units, expected) => {
  const fault = { code: "INVALID_VALUE", field, message };
  const questions = STEPS.flatMap((step) => step.questions).filter((question) => isAbout(fault, question));
  expect(questions.map((question) => faultText(fault, question, units))).toEqual([expected]);
});
