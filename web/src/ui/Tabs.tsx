interface Props {
  label: string;
  links: readonly { href: string; text: string; isCurrent: boolean }[];
}

/** Links between the parts of one screen. */
export function Tabs({ label, links }: Props) {
  return (
    <nav class="tabs" aria-label={label}>
      {links.map(({ href, text, isCurrent }) => (
        <a key={text} href={href} aria-current={isCurrent ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
