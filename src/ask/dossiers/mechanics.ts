/** A card's mechanics, each with the words in which another card's ruling would speak of it. */
import type { OfficialFace } from "../../reference/model.ts";
import type { Dossier } from "./dossier.ts";

export interface Mechanic {
  /** It follows "About". */
  readonly name: string;
  readonly inRuling: RegExp;
  /** The fewer cards have it, the more it says that a ruling speaks of it. */
  readonly weight: number;
}

type Row = readonly [name: string, onCard: RegExp, inRuling: RegExp];

/** A card's pattern is tried on its lines: each face's mana cost, type line and rules text. */
const PARTICULAR: readonly Row[] = [
  ["loyalty", /^.*Planeswalker —|\bloyalty\b/m, /\bloyalty\b|\bplaneswalkers? (will |would )?enter/i],
  [
    "losing abilities",
    /\bloses? all (other )?abilities|\blands? (is|are) (an? )?(Plains|Island|Swamp|Mountain|Forest)s?\./,
    /\b(los(e|es|ing)|lost|removes?) (all |its |their |any |that |this |the |those )[\w ]{0,24}abilit/i,
  ],
  [
    "land types",
    /\blands?\b[^.]* (is|are|becomes?) [^.]*(Plains|Island|Swamp|Mountain|Forest|land type)/i,
    /\bland types?\b/i,
  ],
  [
    "setting power and toughness",
    /\bbase (power|toughness)|\b(is|are|becomes?) (an? )?\d+\/\d+/,
    /\bbase (power|toughness)|\bsets?\b[^.]*\b(power|toughness)/i,
  ],
  [
    "becoming a creature",
    /\b(is|are|becomes?) (an? )?[^.,]*\bcreatures?\b[^.]*(in addition|still)|\bCrew \d/,
    /\bbecomes? an? (\w+ )?creature\b/i,
  ],
  ["copies", /\bcop(y|ies)\b/i, /\bcop(y|ies|ied|ying)\b/i],
  ["X in a cost", /^(\{\w+\})*\{X\}/m, /\{X\}|\bvalue (of|for) X\b|\bX is (considered to be )?0/],
  [
    "alternative costs",
    /rather than pay|without paying|\b(Flashback|Evoke|Overload|Escape|Madness|Dash|Cascade)\b/,
    /\balternative costs?\b|without paying/i,
  ],
  ["additional costs", /additional cost|\b(Kicker|Buyback|Entwine)\b/, /\badditional costs?\b/i],
  [
    "changes to costs",
    /\bcosts? [^.]*\b(more|less) to\b|would cost less/,
    /\bcost (increase|reduction)s?\b|\btotal cost\b/i,
  ],
  [
    "when spells can be cast",
    /only any time|as though [^.]*flash|can't cast|\b(Cascade|Suspend|Madness|Rebound|Discover)\b/,
    /\btiming\b|any time [\w ]+ could cast|can't (be )?cast|(part of|during) the resolution/i,
  ],
  ["what can be targeted", /\b(hexproof|shroud|protection from)\b|can't be the target/i, /\btargets?\b/i],
  ["mana value", /\bmana value\b/, /\b(mana value|converted mana cost)\b/i],
  ["spells that can't be countered", /can't be countered/, /can't be countered/i],
  ["countering", /\bcounter (target|that|it|all)\b/i, /\bcountered\b|\bcounters? (a|that|the|target) spell/i],
  [
    "replacement effects",
    /\bwould\b[^.]*\binstead\b|\benters? (tapped|with)\b|^As [^,]* enters/m,
    /\breplacement effects?\b/i,
  ],
  [
    "preventing damage",
    /\bprevent|\bprotection from\b/i,
    /\bprevent(s|ed|ion)?\b[^.]*\bdamage|\bdamage\b[^.]*\bprevent/i,
  ],
  [
    "changing control",
    /\b(gains?|exchange) control\b|^You control enchanted/im,
    /\b(gains?|changes?|loses?) control|\bchanges controllers?\b/i,
  ],
  ["winning and losing", /\b(wins?|loses?) the game/, /\b(wins?|loses?|winning|losing) the game/i],
  ["face-down cards", /\bface[ -]down\b|\b(Morph|Disguise|manifest|cloak)\b/i, /\bface[ -]down\b/i],
  ["extra turns", /\bextra turns?\b/, /\bextra turns?\b/i],
  ["searching a library", /\bsearch(es)?\b[^.]*\blibrar/i, /\bsearch(es|ing)?\b/i],
  ["legendary permanents", /^Legendary |legend rule/m, /\blegend rule\b/i],
  [
    "entering with counters",
    /\benters? (tapped )?with [^.]*\bcounters?\b/,
    /\benters?\b[^.]*\bwith\b[^.]*\bcounters?\b/i,
  ],
  ["entering tapped", /\benters? tapped\b/, /\benters? (the battlefield )?tapped\b/i],
];

const BROAD: readonly Row[] = [
  ["nonbasic lands", /^(?!Basic)(\w+ )*Land\b/m, /\bnonbasic lands?\b/i],
  ["planeswalkers", /Planeswalker —/, /\bplaneswalkers?\b/i],
  ["tokens", /\bcreates?\b[^.]*\btokens?\b/i, /\btokens?\b/i],
  [
    "counters",
    /\b(puts?|with|removes?)\b[^.]*\bcounters? (on|from)\b|— Saga\b|\bproliferate\b/i,
    /\bcounters\b(?! (\w+ )?spell)|\b(a|\d) counter\b/i,
  ],
  [
    "changing power and toughness",
    /\bgets? [+-]|[+-]\d\/[+-]\d counter|\b(Exalted|Prowess)\b/,
    /\b(power|toughness)\b/i,
  ],
  ["attacking", /\battacks?\b|\bExalted\b/, /\battack/i],
  ["drawing cards", /\bdraws?\b/i, /\b(draws?|drawn|drawing)\b(?! step)/i],
  ["discarding", /\bdiscards?\b/i, /\bdiscard/i],
  ["gaining life", /\bgains? [^.]*\blife\b|\blifelink\b/i, /\bgain(s|ed|ing)? ([\w]+ ){0,3}life\b|\blife.gain/i],
  [
    "losing life",
    /\b(loses?|pay) [^.]*\blife\b/i,
    /\b(loses?|losing|lost|pays?|paying) ([\w]+ ){0,3}life\b|\bloss of life\b/i,
  ],
  ["sacrificing", /\bsacrifices?\b/i, /\bsacrific/i],
  ["destroying", /\bdestroy\b/i, /\bdestroy/i],
  ["dying", /\b(dies|die)\b/, /\b(dies|die|dying)\b/i],
  ["graveyards", /\bgraveyards?\b/, /\bgraveyards?\b/i],
  ["dealing damage", /\bdeals? (?!combat)[^.]*\bdamage\b/, /\bdeal(s|t)? [^.]*\bdamage\b/i],
  [
    "abilities that trigger on entering",
    /\bWhen(ever)? [^,]*\benters?\b/,
    /\benters(-the-battlefield|")? (triggered )?(abilit|trigger)|\btrigger[^.]*\benter/i,
  ],
  ["mana abilities", /: Add\b|\btapped for mana\b/, /\bmana abilit|\btap(s|ped)?\b[^.]*\bfor mana\b/i],
  ["activated abilities", /^[^."\n]*: (?!Add\b)/m, /\bactivated abilit/i],
  [
    "targets",
    /\btarget\b/i,
    /\b(can|can't|doesn't|don't|not) (be )?(the )?target|\btarget(s|ed|ing)\b|\billegal target/i,
  ],
];

const WEIGHT = { keyword: 3, particular: 2, broad: 1 } as const;

/** Keywords that are also everyday words of the rules, so that finding one in a ruling says nothing. */
const EVERYDAY = /^(Enchant|Double|Triple|Exile|Reach|Defender|Support|Assist|Partner|Gift|Recover|Visit|Escape)$/;

function linesOf({ name, manaCost, typeLine, text }: OfficialFace): string {
  const rules = text.replace(/ ?\([^)]*\)/g, "").replaceAll(name, "this");
  return [manaCost, typeLine, rules].join("\n").replaceAll("’", "'");
}

function asWord(word: string, flags: string): RegExp {
  return new RegExp(`\\b${word.replace(/[^\w -]/g, ".?")}(s|es|d|ed|ing)?\\b`, flags);
}

/** Rulings name creature types and basic land types only in passing, as examples. */
function subtypesOf({ typeLine }: OfficialFace): string[] {
  const [types = "", subtypes = ""] = typeLine.split(" — ");
  if (/Creature|Kindred|Planeswalker/.test(types)) return subtypes.match(/\b(Saga|Equipment|Vehicle)\b/g) ?? [];
  return subtypes
    .split(" ")
    .filter((subtype: string): boolean => !/^(|Plains|Island|Swamp|Mountain|Forest|.*'s)$/.test(subtype));
}

/** The most particular first. */
export function mechanicsOf({ faces, keywords }: Pick<Dossier, "faces" | "keywords">): Mechanic[] {
  const lines = faces.map(linesOf).join("\n");
  const among = (rows: readonly Row[], weight: number): Mechanic[] =>
    rows.flatMap(([name, onCard, inRuling]: Row) => (onCard.test(lines) ? { name, inRuling, weight } : []));
  const weight = WEIGHT.keyword;
  return [
    ...keywords
      .filter((keyword: string): boolean => !EVERYDAY.test(keyword))
      .map((keyword: string): Mechanic => ({ name: keyword.toLowerCase(), inRuling: asWord(keyword, "i"), weight })),
    ...[...new Set(faces.flatMap(subtypesOf))].map(
      (subtype: string): Mechanic => ({ name: `the ${subtype} type`, inRuling: asWord(subtype, ""), weight }),
    ),
    ...among(PARTICULAR, WEIGHT.particular),
    ...among(BROAD, WEIGHT.broad),
  ];
}
