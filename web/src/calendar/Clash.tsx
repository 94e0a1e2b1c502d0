import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { clockOf, wallTime } from "../time/zones";
import { Icon } from "../ui/Icon";
import { joined } from "../ui/words";
import type { Entry } from "./agenda";

export function Clash({ entry }: { entry: Entry }) {
  const { clashes, suggested_start_at } = entry;
  const { timezone } = useSession().clock;
  if (clashes.length === 0) return null;
  const free = suggested_start_at && wallTime(Date.parse(suggested_start_at), timezone);
  return (
    <span class="clash">
      <Icon name="alert" />
      <span>
        {t("Clashes with {titles}.", { titles: joined(clashes) })}
        {free && ` ${t("The nearest free slot is at {time}.", { time: clockOf(free) })}`}
      </span>
    </span>
  );
}
