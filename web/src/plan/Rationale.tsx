import { t } from "../i18n/t";

export function Rationale({ text }: { text: string }) {
  return (
    <details class="fold">
      <summary class="muted">{t("Why this plan")}</summary>
      <p class="rationale">{text}</p>
    </details>
  );
}
