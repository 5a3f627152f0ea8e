import { describe, expect, test } from "vitest";
import { loadCatalog } from "../library/catalog.ts";
import { compileCard } from "../oracle/compile.ts";
import { oneOffLines } from "../oracle/grammar/one-offs/one-off.ts";
import { loadReference } from "../reference/load.ts";
import type { OfficialCard } from "../reference/model.ts";
import { BASIC_LAND_TYPES, type CardDefinition, COLOR_NAMES, COLORS, subtypesOf } from "./index.ts";
import { reword } from "./reword.ts";
import { same } from "./same.ts";
import { look, rewrite } from "./visit.ts";

const TYPES = [...subtypesOf("creature"), ...BASIC_LAND_TYPES.keys()];
const plurals = (type: string) => [
  ...["s", "es", "en"].map((ending) => type + ending),
  ...[
    [/f$/, "ves"],
    [/y$/, "ies"],
    [/us$/, "i"],
    [/ouse$/, "ice"],
  ].map(([from, to]) => type.replace(from, to)),
];
/** Each way to write a word that can be replaced, with the word as a definition has it. */
const FORMS = new Map<string, string>([
  ...TYPES.flatMap((type) => plurals(type).map((plural) => [plural, type])),
  ...TYPES.map((type) => [type, type]),
  ...[...BASIC_LAND_TYPES.keys()].map((type) => [type.toLowerCase(), type]),
  ...COLORS.flatMap((color) =>
    [COLOR_NAMES[color], COLOR_NAMES[color].replace(/^./, (c) => c.toUpperCase())].map((word) => [word, color]),
  ),
]);

/** Words that aren't used as a color or a type (612.2), or that belong to a phrase which the rules define whole. */
const OTHER_USES = [
  /\([^)]*\)|\{[^}]*\}/, // Reminder text and symbols.
  /(?<=^|• |— )(?!Equip|Champion|Affinity|Ward|Protection)(?:[A-Z][^\s—:]*|of|the|a|an|to|and|in)(?: (?:[A-Z][^\s—:]*|of|the|a|an|to|and|in|with))* —/, // Flavor words.
  /(?:named|meld them into) (?:[A-Z][^\s.:]*,? ?|(?:of|the|to) |(?:and|or) (?=[A-Z]\w+ [A-Z]))+/,
  /(?<=[Cc]reate )[A-Z][^.]*?(?=, a legendary)/,
  /(?<=Partner with )[^\n(]+/,
  /choose [A-Z]\w+ or [A-Z]\w+\./, // Anchor words.
  /(?:Young Hero|Sorcerer) Role|Doctor's companion|amassed Army|Power-Plant|More Than Meets the Eye/,
  /Jackal's power|counter on Jackal/, // A legend's short name.
  /saddles Mounts/, // The engine refuses to replace this one.
].map(({ source }) => source);
const WORD =
  /Time Lords?|Assembly-Workers?|(?<=\b|\b[Nn]on)(?![Nn]on)[A-Za-z](?:[a-z]|'(?!s))*?(?=walk\b|cycling\b|\b(?!'[^s]))/
    .source;

/** A name that is also a creature type, such as Lhurgoyf, is the name only where it is acting or being returned. */
function asName(name: string): string {
  return FORMS.has(name) ? `(?<=^|[:.] |Return )${name}` : name.replace(/\W/g, "\\$&");
}

/** The card's text with each color word and type passed through `replace`. */
function withWords(card: OfficialCard, replace: (written: string, word: string) => string): OfficialCard {
  const names = card.faces.flatMap(({ name }) => [name, name.split(",")[0]]).sort((a, b) => b.length - a.length);
  const skipped = [...OTHER_USES.slice(0, 2), ...names.map(asName), ...OTHER_USES.slice(2)];
  const pattern = new RegExp(`${skipped.join("|")}|(${WORD})`, "gm");
  const each = (whole: string, written = "") => (FORMS.has(written) ? replace(written, FORMS.get(written)) : whole);
  return { ...card, faces: card.faces.map((face) => ({ ...face, text: face.text.replace(pattern, each) })) };
}

function wordsInText(card: OfficialCard): string[] {
  const found = new Set<string>();
  withWords(card, (written, word) => found.add(word) && written);
  return [...found].sort();
}

function abilitiesOf({ faces }: CardDefinition) {
  return faces
    .flatMap((face) => [face, face.flipped ?? face.prepareSpell ?? []].flat())
    .flatMap((face) => face.abilities);
}

function wordsInDefinition(card: CardDefinition): string[] {
  const found = new Set<string>();
  look("abilities", abilitiesOf(card), {
    color: (color) => found.add(color),
    subtype: (subtype) => TYPES.includes(subtype) && found.add(subtype),
  });
  return [...found].sort();
}

describe.skipIf(loadReference().cards.length === 0)("the words that a text change can replace", () => {
  const playable = () =>
    loadReference().cards.flatMap((card) => {
      const found = card.tournament && loadCatalog().compiled(card);
      return found && found.kind === "found" && found.card.layout !== "stickers"
        ? [{ card, definition: found.card }]
        : [];
    });

  test("612.2: they are those in the Oracle text, for every playable card", { timeout: 300_000 }, () => {
    const wrong = playable().flatMap(({ card, definition }) => {
      const [printed, marked] = [wordsInText(card).join(), wordsInDefinition(definition).join()];
      return printed === marked ? [] : [`${card.name} prints [${printed}] and marks [${marked}]`];
    });
    expect(playable().length).toBeGreaterThan(0);
    expect(wrong).toEqual([]);
  });

  test("612.1: replacing one in a definition gives what the changed text compiles to", { timeout: 300_000 }, () => {
    // The order of colors means nothing. Rewriting one puts its list in the usual order.
    const next = (by: number) => ({ color: (color) => COLORS[(COLORS.indexOf(color) + by) % COLORS.length] });
    const ordered = (abilities) => rewrite("abilities", rewrite("abilities", abilities, next(1)), next(4));
    const wrong: string[] = [];
    let tried = 0;
    for (const { card, definition } of playable()) {
      const words = wordsInText(card);
      const [from] = words.filter((word) => COLORS.includes(word));
      const to = COLORS.find((color) => !words.includes(color));
      if (!from || !to) continue;
      const changed = compileCard(withWords(card, (written, word) => (word === from ? COLOR_NAMES[to] : written)));
      // A one-off is tied to its very words, so its changed text isn't read.
      if (
        !changed.ok &&
        oneOffLines().some(([name]) => card.faces.some((face) => [card.name, face.name].includes(name)))
      )
        continue;
      const expected = changed.ok && ordered(abilitiesOf(changed.card));
      tried += 1;
      if (!same(ordered(reword("abilities", abilitiesOf(definition), { from, to })), expected)) wrong.push(card.name);
    }
    expect(tried).toBeGreaterThan(0);
    expect(wrong).toEqual([]);
  });
});
