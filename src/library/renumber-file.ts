/** Finds the rule and section numbers in the repository's files, and rewrites them. */
import { readdirSync } from "node:fs";
import { type Follow, RULE_MENTION, renumberMention } from "../cards/rule-numbers.ts";
import { filesIn } from "./files.ts";

const FOLDERS = ["content", "playgrounds", "src", "tests", "docs", ".github"];
const TEXT_FILE = /\.(?:tsx?|astro|mdx?|ya?ml|jsonl?|txt)$/;
/** Generated files, and lists that are filed by number and so move as a whole. */
const GENERATED = /lock\.json$|former-numbers\.json$|^content\/(?:citations|accounting)\//;
/** Fixtures and tests that come with rules of their own. */
const INVENTED =
  /^(?:tests\/fixtures|src\/check\/testing)\/|^src\/(?:search|site\/browser|reference\/sync)\/.*\.test\.ts$/;
/** A file that has this line keeps its numbers: they are invented, or belong to one edition. */
const KEEP_MARK = /^(?:\/\/|#|<!--) The rule numbers in this file are never migrated\./m;

/** Where a string of three digits alone is a section, and not a status code or a size. */
const QUOTES_SECTIONS = /^(?:content|playgrounds|docs|tests\/bench|src\/(?:core|scenario|cards|oracle|reference))\//;

const SECTION = String.raw`(?<![\w.,])\d{3}(?!\w|[.,]\d)`;
const NUMBER = String.raw`["']?\d{3}(?:\.\d+[a-z]{0,2})?["']?`;
const EARLIER_IN_LIST = `(?:${NUMBER}(?:,? and |,? or |, ?|–))*`;
const SECTION_MENTIONS = [
  String.raw`(?<=\b(?:[Rr]ules?|[Ss]ections?|CR) ${EARLIER_IN_LIST})${SECTION}`,
  String.raw`(?<=(?:^|\s)\(${EARLIER_IN_LIST})${SECTION}(?=(?:, ${NUMBER})*\))`,
  String.raw`(?<=\brules?: (?:\[\s*)?${EARLIER_IN_LIST}|\brules:\s+(?:- .*\s+)*- |\bn=\{|/rules/)${SECTION}`,
  String.raw`(?<=(?:/\*\*|//) |\b(?:it|test|describe|game)\(")${SECTION}(?=[:.](?: |$))`,
];
const QUOTED_SECTION = `(?<=["'])${SECTION}(?=["'])`;
/** An address holds the section as well as the rule. */
const ADDRESS = String.raw`(?<=/rules/)\d{3}/#(\d{3}\.\d+[a-z]{0,2})\b`;

function mentions(sections: readonly string[]): RegExp {
  return new RegExp(String.raw`(?=\d{3})(?:${[ADDRESS, RULE_MENTION.source, ...sections].join("|")})`, "gm");
}

const MENTION = mentions(SECTION_MENTIONS);
const MENTION_OR_QUOTED = mentions([...SECTION_MENTIONS, QUOTED_SECTION]);

/** Every file that may cite a rule, named from the root. */
export function citingFiles(root: string): string[] {
  const manuals = readdirSync(root).filter((name) => name.endsWith(".md"));
  return [...manuals, ...FOLDERS.flatMap((folder) => filesIn(root, folder))].filter(
    (file) => TEXT_FILE.test(file) && !GENERATED.test(file) && !INVENTED.test(file),
  );
}

/** Rewrites each number once, though old and new numbers overlap. `follow` is told the number's offset too. */
export function renumberFile(
  file: string,
  text: string,
  follow: (number: string, offset: number) => string | undefined,
): string {
  if (KEEP_MARK.test(text)) return text;
  return text.replace(
    QUOTES_SECTIONS.test(file) ? MENTION_OR_QUOTED : MENTION,
    (whole: string, linked: string | undefined, rule: string | undefined, rest: string, offset: number): string => {
      const here: Follow = (number) => follow(number, offset);
      if (rule) return renumberMention(rule, rest, here);
      if (!linked) return here(whole) ?? whole;
      const number = here(linked) ?? linked;
      return `${number.slice(0, 3)}/#${number}`;
    },
  );
}
