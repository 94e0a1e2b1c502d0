import { useState } from "preact/hooks";
import { runAction } from "../api/actions";
import { useTask } from "../api/useTask";
import { useSession } from "../app/session";
import type { Language } from "../i18n/language";
import { t } from "../i18n/t";
import { SelectField } from "../ui/Field";
import { ErrorNote } from "../ui/Note";
import { chooseTheme, currentTheme, type Theme } from "../ui/theme";

/** Each in its own language, so that it can be found from the other. */
const LANGUAGES = [
  ["en", "English"],
  ["zh", "中文"],
] as const;

const THEMES = [
  ["system", t("Automatic")],
  ["light", t("Light|theme")],
  ["dark", t("Dark")],
] as const;

export function Appearance() {
  const { me, reload } = useSession();
  const [theme, setTheme] = useState(currentTheme);
  const task = useTask();

  const changeLanguage = (language: Language) =>
    task.run(async () => {
      await runAction({ type: "UpdateSettings", language });
      await reload();
    });

  function changeTheme(chosen: Theme) {
    chooseTheme(chosen);
    setTheme(chosen);
  }

  return (
    <section class="card stack">
      <h2>{t("Language and look")}</h2>
      <div class="halves">
        <SelectField label={t("Language")} options={LANGUAGES} value={me.language} onValue={changeLanguage} />
        <SelectField label={t("Theme")} options={THEMES} value={theme} onValue={changeTheme} />
      </div>
      <ErrorNote message={task.error} />
    </section>
  );
}
