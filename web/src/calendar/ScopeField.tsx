import { t } from "../i18n/t";
import { Radios } from "../ui/Choices";

const SCOPES = [
  ["this", t("This event")],
  ["following", t("This and following events")],
  ["all", t("All events")],
] as const;

export type Scope = (typeof SCOPES)[number][0];

interface Props {
  legend: string;
  value: Scope;
  canBeOne?: boolean;
  onValue: (scope: Scope) => void;
}

export function ScopeField({ canBeOne = true, ...radios }: Props) {
  return <Radios {...radios} options={SCOPES.filter(([scope]) => canBeOne || scope !== "this")} />;
}
