/** The sections of a tournament document, each under a heading that links to itself. */
import type { JSX } from "preact";
import { Block, type ShownBlock } from "./Blocks.tsx";

export interface ShownSection {
  readonly anchor: string;
  readonly number?: string | undefined;
  readonly title: string;
  readonly level: 1 | 2;
  readonly penalty?: string | undefined;
  readonly blocks: readonly ShownBlock[];
}

export function Penalty({ penalty }: { penalty: string }): JSX.Element {
  const tone = /Loss|Disqualification/.test(penalty) ? " bad" : penalty === "Warning" ? " warn" : "";
  return <span class={`badge${tone}`}>{penalty}</span>;
}

function Section({ anchor, number, title, level, penalty, blocks }: ShownSection): JSX.Element {
  const Heading = level === 1 ? "h2" : "h3";
  return (
    <section id={anchor}>
      <Heading>
        <a class="permalink" href={`#${anchor}`}>
          {number && <span class="number">{number} </span>}
          {title}
        </a>
      </Heading>
      {penalty && (
        <p class="penalty">
          Penalty: <Penalty penalty={penalty} />
        </p>
      )}
      {blocks.map(
        (block: ShownBlock): JSX.Element => (
          <Block block={block} under={level} />
        ),
      )}
    </section>
  );
}

export function Sections({ sections }: { sections: readonly ShownSection[] }): JSX.Element {
  return <>{sections.map(Section)}</>;
}
