import { api, body } from "../api/client";
import { language } from "../i18n/language";
import { useCached } from "../offline/useCached";

let loading: Promise<Record<string, string>> | undefined;

/** They do not change while the page is open, so they are fetched once. */
function loadNames(): Promise<Record<string, string>> {
  if (language === "en") return Promise.resolve({});
  loading ??= body(api.GET("/api/v1/foods/names", { params: { query: { language } } })).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Plans are stored in English. This puts a meal, dish, ingredient or aisle in the user's language. */
export function useFoodNames(): (name: string) => string {
  const { data = {} } = useCached(`food-names:${language}`, loadNames);
  const translated = (part: string) => (Object.hasOwn(data, part) ? data[part] : part);
  return (name) => name.split(" + ").map(translated).join(" + ");
}
