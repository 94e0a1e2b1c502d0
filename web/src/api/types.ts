import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Me = Schemas["Me"];
export type Clock = Schemas["UserClock"];
export type Habit = Schemas["HabitView"];
export type Profile = Schemas["ProfileView"];
export type Action = Schemas["ActionBatch"]["actions"][number];
export type WorkoutDay = Profile["workout_plan"]["days"][number];
export type ChatMessage = Schemas["HistoryItem"];
export type ChatAction = Schemas["ChatResult"];
export type CalendarEvent = Schemas["EventView"];
export type AgendaItem = Schemas["AgendaItem"];
export type OnboardingState = Schemas["OnboardingState"];
