import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/t";
import { Icon } from "./Icon";

interface Props {
  title: string;
  subtitle?: string;
  /** The address one level up. */
  back?: string;
  children?: ComponentChildren;
}

export function PageHeader({ title, subtitle, back, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);

  // A screen reader learns of a new screen, as it would of a new page, when the focus moves to its heading.
  useEffect(() => {
    document.title = `${title} · Stead`;
    if (!document.activeElement?.closest("main")) heading.current?.focus({ preventScroll: true });
  }, [title]);

  return (
    <header class="page-header">
      {back && (
        <a class="icon-button" href={back} aria-label={t("Back")}>
          <Icon name="previous" />
        </a>
      )}
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {subtitle && <p class="muted">{subtitle}</p>}
      </div>
      {children}
    </header>
  );
}
