import { language } from "./i18n/language";
import { loadTranslations } from "./i18n/t";
import { applyTheme, currentTheme } from "./ui/theme";
import "./styles/index.css";

applyTheme(currentTheme());
document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";

// The app's modules translate their constants as they load, so they come second.
loadTranslations()
  .catch(reportError)
  .then(() => import("./app/start"))
  .then(({ start }) => start());
