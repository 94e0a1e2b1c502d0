import type { ComponentType } from "preact";
import { Contained } from "./Contained";
import { PageHeader } from "./PageHeader";
import { Tabs } from "./Tabs";

export type Part = readonly [name: string, label: string, Content: ComponentType];

interface Props {
  title: string;
  address: string;
  parts: readonly [Part, ...Part[]];
  current: string | undefined;
  isNarrow?: boolean;
}

/** A screen that shows one of its parts under tabs. */
export function Parts({ title, address, parts, current, isNarrow = false }: Props) {
  const [shown, , Content] = parts.find(([name]) => name === current) ?? parts[0];
  const links = parts.map(([name, text]) => ({ href: `${address}/${name}`, text, isCurrent: name === shown }));
  return (
    <div class={isNarrow ? "page narrow" : "page"}>
      <PageHeader title={title} />
      <Tabs label={title} links={links} />
      <Contained key={shown}>
        <Content />
      </Contained>
    </div>
  );
}
