/** The tournament documents and their sections, as things to find. */
import { infractionName } from "../../reference/policy/infractions.ts";
import {
  POLICY_DESCRIPTIONS,
  POLICY_KINDS,
  POLICY_TITLES,
  type PolicyBlock,
  type PolicyDocument,
  type PolicyKind,
  type PolicySection,
  policyPath,
  subheadingAnchor,
  textsOf,
} from "../../reference/policy/model.ts";
import type { Source, SourceName } from "./source.ts";

/** Players' words for an infraction, where the guide uses others. */
const SAID: Readonly<Record<string, string>> = {
  "Missed Trigger": "forgot forget",
  "Hidden Card Error": "draw extra",
  Tardiness: "late",
};

function namesOf(...names: readonly (string | undefined)[]): SourceName[] {
  return [...new Set(names)].flatMap((name: string | undefined): SourceName[] => (name ? [[name, "policy"]] : []));
}

function proseOf(blocks: readonly PolicyBlock[]): string {
  return blocks.flatMap((block: PolicyBlock): string[] => (block.kind === "heading" ? [] : textsOf(block))).join("\n");
}

/** A document that isn't synced is found too, since its page says where to read it. */
function documentSource(kind: PolicyKind, isSynced: boolean): Source {
  const title = `${POLICY_TITLES[kind]} (${kind.toUpperCase()})`;
  const context = isSynced ? "" : "Not synced";
  return {
    entry: { kind: "policy", title, url: policyPath(kind), context, text: POLICY_DESCRIPTIONS[kind] },
    tier: 1,
    heading: title,
    body: "",
    names: namesOf(kind, POLICY_TITLES[kind], POLICY_TITLES[kind].replace("Magic ", "")),
  };
}

const INFRACTIONS: Source = {
  entry: {
    kind: "policy",
    title: "Infractions and penalties",
    url: "/policy/infractions/",
    context: "",
    text: "Every infraction in one table, with its penalty and upgrade.",
  },
  tier: 1,
  heading: "Infractions and penalties",
  names: namesOf("Infraction", "Penalty", "Penalties"),
};

function sectionSource(kind: PolicyKind, section: PolicySection, blocks: readonly PolicyBlock[]): Source {
  const { anchor, number, penalty } = section;
  const initials = kind.toUpperCase();
  const name = penalty ? infractionName(section) : section.title.replace(/ \(.*/, "");
  const title = number ? `${initials} ${number}: ${name}` : `${initials}: ${name}`;
  const context = penalty ? `Penalty: ${penalty}` : POLICY_TITLES[kind];
  const isAside = /^(Introduction|Framework|Resources|Changes|Penalty Quick)/.test(name);
  return {
    entry: { kind: "policy", title, url: policyPath(kind, anchor), context, text: proseOf(blocks) },
    tier: isAside ? 3 : penalty ? 0 : 1,
    heading: `${initials} ${penalty ? `${section.title} penalty ${SAID[name] ?? ""}` : name}`,
    names: namesOf(number && `${kind} ${number.toLowerCase()}`, ...(isAside ? [] : [name, section.title])),
  };
}

/** A subheading such as "Game Loss" or "Byes" has a subject of its own, where "Examples" and "Philosophy" don't. */
function sectionSources(kind: PolicyKind, section: PolicySection): Source[] {
  const parts: { title: string; blocks: PolicyBlock[] }[] = [{ title: "", blocks: [] }];
  for (const block of section.blocks) {
    const opensPart = block.kind === "heading" && !section.penalty && !/^Examples?$|\d{4}$/.test(block.text);
    if (opensPart) parts.push({ title: block.text, blocks: [] });
    else parts.at(-1)?.blocks.push(block);
  }
  const [opening, ...others] = parts;
  const whole = sectionSource(kind, section, opening?.blocks.length ? opening.blocks : section.blocks);
  return [
    opening?.blocks.length ? whole : { ...whole, body: "" },
    ...others.map(({ title, blocks }): Source => {
      const part = { ...section, title, anchor: subheadingAnchor(section, title) };
      return { ...sectionSource(kind, part, blocks), names: namesOf(title) };
    }),
  ];
}

/** An infraction comes before the tournament rule of the same name. */
export function policySources(policy: readonly PolicyDocument[]): Source[] {
  const synced = new Set(policy.map(({ kind }: PolicyDocument): PolicyKind => kind));
  const sections = policy.flatMap(({ kind, sections: own }: PolicyDocument): Source[] =>
    own.flatMap((section: PolicySection): Source[] => sectionSources(kind, section)),
  );
  return [
    ...POLICY_KINDS.map((kind: PolicyKind): Source => documentSource(kind, synced.has(kind))),
    ...(synced.has("ipg") ? [INFRACTIONS] : []),
    ...sections.sort((one: Source, other: Source): number => Number(one.tier > 0) - Number(other.tier > 0)),
  ];
}
