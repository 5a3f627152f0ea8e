/** Every infraction of the Infraction Procedure Guide, with what the guide says of its penalty, in its own words. */
import type { PolicyBlock, PolicyDocument, PolicySection, PolicyText } from "./model.ts";

export interface Infraction {
  readonly section: PolicySection;
  /** Its title without its class, such as "Slow Play". */
  readonly name: string;
  readonly penalty: string;
  /** The paragraphs that raise or lower the penalty. */
  readonly changes: readonly PolicyText[];
  /** Whether its class's rule for repeats raises a Warning for it, names it as an exception, or has no bearing. */
  readonly repeats: "upgraded" | "excepted" | undefined;
}

/** Game Play Errors, Tournament Errors or Unsporting Conduct. */
export interface InfractionClass {
  readonly section: PolicySection;
  /** What the introduction to the class says of repeated infractions. */
  readonly repeats: readonly PolicyText[];
  readonly infractions: readonly Infraction[];
}

const LABELLED = /^(Upgrade|Downgrade)s?:/;
/** A remedy may change the penalty without one of those labels. */
const UNLABELLED =
  /\b(up|down)grade the penalty\b|\b(subsequent|repeated)\b[^.]*\b(Game Loss|Match Loss|Disqualification)\b/i;

function paragraphsOf(blocks: readonly PolicyBlock[]): PolicyText[] {
  return blocks.flatMap((block: PolicyBlock): readonly PolicyText[] =>
    block.kind === "paragraph" ? [block] : block.kind === "list" ? block.items : [],
  );
}

/** The labelled paragraphs end an infraction's section, and one may run on into paragraphs without a label. */
function changesIn({ blocks }: PolicySection): PolicyText[] {
  let labelled = false;
  return blocks.flatMap((block: PolicyBlock): PolicyText[] => {
    labelled = block.kind !== "heading" && (labelled || (block.kind === "paragraph" && LABELLED.test(block.text)));
    return paragraphsOf([block]).filter(({ text }: PolicyText): boolean => labelled || UNLABELLED.test(text));
  });
}

/** "Minor" and "Major" mean nothing without their class. */
export function infractionName({ title }: PolicySection): string {
  const name = title.replace(/^.*?\s*[—–]\s*/, "");
  return /^(Minor|Major)$/.test(name) ? title : name;
}

export function infractionsOf({ sections }: PolicyDocument): InfractionClass[] {
  return sections.flatMap((chapter: PolicySection): InfractionClass | [] => {
    const repeats = paragraphsOf(chapter.blocks).filter(({ text }: PolicyText): boolean => /\bupgraded\b/.test(text));
    const infractions = sections.flatMap((section: PolicySection): Infraction | [] => {
      const { number, penalty } = section;
      if (!penalty || !number?.startsWith(`${chapter.number}.`)) return [];
      const name = infractionName(section);
      const excepted = repeats.some(({ text }: PolicyText): boolean => text.includes(`exception of ${name}`));
      const upgraded = repeats.length > 0 && penalty === "Warning" ? "upgraded" : undefined;
      return { section, name, penalty, changes: changesIn(section), repeats: excepted ? "excepted" : upgraded };
    });
    return infractions.length > 0 ? { section: chapter, repeats, infractions } : [];
  });
}
