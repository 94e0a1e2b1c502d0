import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

export function Empty({ title, icon, children }: { title: string; icon?: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      {icon && <Icon name={icon} />}
      <strong>{title}</strong>
      {children}
    </div>
  );
}
