import { useSession } from "../app/session";
import { t } from "../i18n/t";
import { kcal, volume } from "../plan/measures";
import { useFoodNames } from "../plan/names";
import { Icon } from "../ui/Icon";
import { joined } from "../ui/words";
import type { Day } from "./diary";

export function ClimbFuel({ day: { climb, climb_food } }: { day: Day }) {
  const { me } = useSession();
  const named = useFoodNames();
  if (climb === null) return null;
  const extras = { food: kcal(climb.extra_calories), water: volume(climb.extra_water_ml, me.units) };
  const foods = joined(climb_food.map(({ name, grams }) => `${named(name)} ${grams} g`));
  return (
    <div class="note food-fuel">
      <Icon name="climb" />
      <p>
        {t("The long climb adds {food} and {water} of water.", extras)}{" "}
        {!climb.is_done && foods && t("You could carry: {foods}.", { foods })}
      </p>
    </div>
  );
}
