/** Checks a page's links against the pages that a build will have, with the official data or without. */

import { KEYWORD_ACTIONS, KEYWORD_RULES } from "../cards/index.ts";
import { closestNames, slugOf } from "../cards/names.ts";
import { filesIn } from "../library/files.ts";
import { didYouMean, type Finding } from "../library/finding.ts";
import { attributeValues } from "../library/mdx.ts";
import type { PageSource } from "../library/page-source.ts";
import { POLICY_KINDS, policyPath } from "../reference/policy/model.ts";
import type { Project } from "./project.ts";

/** Each path that every build has, with its anchors where they can be known. */
export type SiteMap = ReadonlyMap<string, readonly string[] | undefined>;

type Trouble = Pick<Finding, "message" | "fix">;

const ORIGIN = "https://site.invalid";

export function siteMapOf({ root, content, catalog, reference }: Project): SiteMap {
  const fixed = filesIn(root, "src/pages")
    .filter((file) => !/\[|\/_|\.test\.ts$/.test(file))
    .map((file) =>
      file
        .replace(/^src\/pages/, "")
        .replace(/(\/index)?\.astro$/, "/")
        .replace(/\.ts$/, ""),
    );
  const cited = new Set([...content.library.citations.keys()].map((rule) => rule.replace(/[a-z]+$/, "")));
  const keywords = Object.entries({ ...KEYWORD_ACTIONS, ...KEYWORD_RULES }).filter(([, rule]) => cited.has(rule));
  const anyAnchor = [
    ...fixed,
    ...POLICY_KINDS.map((kind) => policyPath(kind)),
    ...filesIn(root, "public").map((file) => file.replace(/^public/, "")),
    ...content.library.topics.map(({ slug }) => `/rulings/${slug}/`),
    ...keywords.map(([name]) => `/keywords/${slugOf(name)}/`),
  ];
  const sections = Map.groupBy(content.library.citations.keys(), (rule) => rule.slice(0, 3));
  const terms = reference.edition?.glossary.map(({ term }) => slugOf(term));
  return new Map<string, readonly string[] | undefined>([
    ...anyAnchor.map((path) => [path, undefined] as const),
    ...content.pages.flatMap(({ url, outline }) =>
      url ? [[url, outline.error ? undefined : outline.anchors] as const] : [],
    ),
    ...[...sections].map(([section, rules]) => [`/rules/${section}/`, rules] as const),
    ...catalog.locked().map(({ name }) => {
      const anchors = reference.cardNamed(name)?.rulings.map(({ id }) => `r-${id}`);
      return [`/cards/${slugOf(name)}/`, anchors] as const;
    }),
    ["/glossary/", terms],
  ]);
}

export function checkLinks(project: Project, site: SiteMap, { file, url, outline }: PageSource): Finding[] {
  const links = [...outline.links, ...attributeValues(outline, "a", "href"), ...attributeValues(outline, "img", "src")];
  return links.flatMap(({ text, line }) => {
    const trouble = url && troubleWith(project, site, text, url);
    return trouble ? [{ file, line, ...trouble }] : [];
  });
}

function troubleWith({ reference }: Project, site: SiteMap, link: string, from: string): Trouble | undefined {
  const target = link.trim() === "" ? null : URL.parse(link, ORIGIN + from);
  if (!target)
    return { message: `The link "${link}" is not an address.`, fix: "Write one such as /rulings/topic/slug/." };
  if (target.origin !== ORIGIN) return undefined;
  const path = site.has(`${target.pathname}/`) ? `${target.pathname}/` : target.pathname;
  const [, kind, name = ""] = path.split("/");
  const anchor = target.hash.slice(1);
  const onlyWithData = `A build without the official data has nothing at "${link}".`;
  const useRule = `Write <Rule n="${anchor || name}" />, and cite the rule.`;

  if (!site.has(path)) {
    const card = kind === "cards" ? reference.cardAt(name) : undefined;
    if (card) return { message: onlyWithData, fix: `Write <Card name="${card.name}" />, which links where it can.` };
    if (kind === "rules" && /^\d{3}$/.test(name)) return { message: onlyWithData, fix: useRule };
    const sameName = [...site.keys()].filter((known) => known.endsWith(`/${path.match(/([^/]+?)(\.mdx)?\/?$/)?.[1]}/`));
    const guesses = [...sameName, ...closestNames(path, site.keys(), 1)];
    return { message: `The link "${link}" leads to no page.`, fix: didYouMean(guesses, "Correct it or remove it.") };
  }
  const anchors = site.get(path);
  if (!anchor || !anchors || anchors.some((known) => encodeURI(known) === anchor)) return undefined;
  const fix =
    kind === "rules" ? useRule : didYouMean(closestNames(anchor, anchors, 1), "Correct the part after the #.");
  return { message: `The link "${link}" leads to no place on ${path}.`, fix };
}
