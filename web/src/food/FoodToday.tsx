import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { kcal } from "../plan/measures";
import { Icon } from "../ui/Icon";
import { joined } from "../ui/words";
import { ClimbFuel } from "./ClimbFuel";
import type { Day, Entry } from "./diary";
import { PlannedRow } from "./PlannedRow";
import { useDay } from "./reads";
import { slotsOf } from "./slots";
import { Totals } from "./Totals";
import { Water } from "./Water";
import "./food.css";

export function FoodToday() {
  const { data: day } = useDay(useSession().clock.today);
  if (day === undefined) return null;
  return (
    <>
      {(day.targets || day.entries.length > 0) && <Meals day={day} />}
      {(day.targets || day.drinks.length > 0) && <Water day={day} />}
    </>
  );
}

function Meals({ day }: { day: Day }) {
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{t("Food")}</h2>
        <a class="button small quiet" href="#/food">
          {t("Log food")}
        </a>
      </div>
      <Totals day={day} />
      <ClimbFuel day={day} />
      <ul class="divided">
        {slotsOf(day).map(({ slot, label, meal }) => {
          const entries = day.entries.filter((entry) => entry.slot === slot);
          const own = entries.filter((entry) => !(meal && entry.isPlanned));
          const showsPlan = meal && (own.length === 0 || own.length < entries.length);
          return (
            (showsPlan || own.length > 0) && (
              <li key={slot}>
                {showsPlan && <PlannedRow day={day} meal={meal} label={label} />}
                {own.length > 0 && <OwnFood label={label} entries={own} />}
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}

function OwnFood({ label, entries }: { label: string; entries: Entry[] }) {
  const calories = entries.reduce((total, { totals }) => total + (totals?.calories ?? 0), 0);
  return (
    <a class="food-tick" href="#/food">
      <span class="mark is-own">
        <Icon name="food" />
      </span>
      <span class="list-words">
        {joined(entries.map(({ name }) => name))}
        <small>{entries.every(({ totals }) => totals) ? `${label} · ${kcal(calories)}` : label}</small>
      </span>
    </a>
  );
}
