import { t } from "../i18n/t";
import { Empty } from "../ui/Empty";

export function SetUpInvitation() {
  return (
    <Empty title={t("Your workouts and meals will be here")} icon="plan">
      <p>{t("Answer a few questions, and the coach builds both plans around you. It remembers where you stopped.")}</p>
      <a class="button" href="#/onboarding">
        {t("Set up my plans")}
      </a>
    </Empty>
  );
}
