/** Everything but the project's own pages: the official data or, where that is missing, the lock and the citations. */
import { describe } from "../../cards/describe/index.ts";

import type { CardDefinition, FaceDefinition } from "../../cards/index.ts";
import { slugOf } from "../../cards/names.ts";
import type { Library } from "../../library/model.ts";
import { type Nicknames, nicknamesOf } from "../../library/nicknames.ts";
import type { Numbering } from "../../library/numbering.ts";
import type { Reference } from "../../reference/model.ts";

import { cardSource, cardSources } from "./card-sources.ts";
import { policySources } from "./policy-sources.ts";
import {
  citationSources,
  editionSources,
  formerSources,
  glossarySources,
  type Keyword,
  keywordSource,
} from "./rule-sources.ts";
import type { Source, SourceName } from "./source.ts";

function typeLine({ supertypes, types, subtypes }: FaceDefinition): string {
  const line = [...supertypes, ...types, ...(subtypes.length > 0 ? ["—", ...subtypes] : [])].join(" ");
  return line.replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
}

function lockedSource(card: CardDefinition, nicknames: Nicknames): Source {
  const faces = card.faces.map((face) => ({
    name: face.name,
    typeLine: typeLine(face),
    text: describe(face).join("\n"),
  }));
  const source = cardSource({ name: card.name, slug: slugOf(card.name), faces });
  const [given = "", title] = card.name.split(", ");
  const short = [...nicknamesOf(card, nicknames), ...(title ? [given] : [])];
  const names = short.map((name): SourceName => [name, "short", { whole: card.name }]);
  return { ...source, names: [...(source.names ?? []), ...names] };
}

/** What the site has pages for. */
export interface Content {
  readonly reference: Reference;
  readonly library: Library;
  /** Without it, the library's rule numbers are shown as they are written. */
  readonly numbering?: Numbering;
  readonly locked: readonly CardDefinition[];
  readonly keywords: readonly Keyword[];
}

/** Likeliest first, where several have the same name. */
export function referenceSources({ reference, library, locked, keywords }: Content): Source[] {
  const { edition } = reference;
  const rules = edition ? editionSources(edition) : citationSources(library.citations.values());
  const texts = new Map(rules.map(({ entry, names }) => [names?.[0]?.[0], entry.text]));
  const statement = (rule: string): string => texts.get(rule) ?? texts.get(`${rule}a`) ?? "";
  return [
    ...(edition ? glossarySources(edition) : []),
    ...keywords.map((keyword) => keywordSource(keyword, statement)),
    ...rules,
    ...formerSources(reference),
    ...policySources(reference.policy),
    ...cardSources(reference, library.nicknames),
    ...locked.filter((card) => !reference.cardNamed(card.name)).map((card) => lockedSource(card, library.nicknames)),
  ];
}
