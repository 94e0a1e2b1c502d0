import { t } from "../i18n/t";

export function Welcome() {
  return (
    <section class="turn card welcome stack tight" aria-labelledby="welcome-title">
      <h2 id="welcome-title">{t("You are all set")}</h2>
      <p>
        {t(
          "Your workouts, meals and schedule are saved. Ask me about them at any time: they only change when you confirm.",
        )}
      </p>
      <div class="row">
        <a class="button primary" href="#/today">
          {t("See today")}
        </a>
        <a class="button" href="#/plan">
          {t("See my plan")}
        </a>
      </div>
    </section>
  );
}
