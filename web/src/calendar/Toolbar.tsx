import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { Icon } from "../ui/Icon";
import { Tabs } from "../ui/Tabs";
import { addressOf, type Period, stepped, titleOf, VIEWS } from "./views";

const NAMES = { list: t("List"), day: t("Day"), week: t("Week"), month: t("Month") };

export function Toolbar({ period }: { period: Period }) {
  const { today } = useSession().clock;
  const { view, date } = period;
  const links = VIEWS.map((each) => ({ href: addressOf(each, date), text: NAMES[each], isCurrent: each === view }));
  return (
    <div class="calendar-toolbar">
      <Tabs label={t("Calendar views")} links={links} />
      <div class="stepper">
        <h2 id="period-title" aria-live="polite">
          {titleOf(period)}
        </h2>
        <a class="icon-button" href={addressOf(view, stepped(period, -1))} aria-label={t("Earlier")}>
          <Icon name="previous" />
        </a>
        <a class="button small" href={addressOf(view, today)} aria-label={t("Go to today")}>
          {t("Today")}
        </a>
        <a class="icon-button" href={addressOf(view, stepped(period, 1))} aria-label={t("Later")}>
          <Icon name="next" />
        </a>
      </div>
    </div>
  );
}
