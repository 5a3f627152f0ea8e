/** Keyword abilities with what each takes. */

import {
  type Ability,
  type Amount,
  COLORS,
  COSTED_KEYWORDS,
  type Cost,
  type Effect,
  type Filter,
  familyOf,
  type Keyword,
  type KeywordName,
  NUMBERED_KEYWORDS,
  PLAIN_KEYWORDS,
  type Ref,
} from "../../../cards/index.ts";
import { GIFTS } from "../../../cards/keywords/around-text.ts";
import {
  among,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  token,
  use,
} from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { merge } from "../../terms/filters.ts";
import { isSpell } from "../../tree/meanings.ts";
import { framed, recalled } from "../nodes.ts";
import { comparison } from "../nouns/comparisons.ts";
import { adjective } from "../nouns/description.ts";
import { indefinite } from "../nouns/determiners.ts";
import { manaCost, number, numberOrX } from "../nouns/numbers.ts";
import { cardType } from "../nouns/type-words.ts";

function keyword(name: KeywordName, taken: Omit<Keyword, "kind" | "keyword"> = {}): Keyword[] {
  return [{ kind: "keyword", keyword: name, ...taken }];
}

function nameIn(names: object, ...except: readonly KeywordName[]): Parser<KeywordName> {
  const wanted = (Object.keys(names) as KeywordName[]).filter((name) => !except.includes(name));
  return table(Object.fromEntries(wanted.map((name) => [name, name])));
}

/** Mana alone, or a dash and any cost. */
const keywordCost: Parser<Cost> = oneOf<Cost>(
  map(manaCost, (mana) => ({ mana })),
  phrase`${manaCost} or ${manaCost}`((a, b) => ({ oneOf: [{ mana: a }, { mana: b }] })),
  phrase`— ${use("cost")} [.]`((cost) => cost),
);

/** The type in "islandwalk" or "slivercycling". */
function typeBefore(ending: string): Parser<Filter> {
  return token(({ word }): Filter | undefined => {
    if (!word.endsWith(ending)) return undefined;
    const stem = word.slice(0, -ending.length);
    const name = stem.charAt(0).toUpperCase() + stem.slice(1);
    return stem === "land" ? { types: ["land"] } : familyOf(name) ? { subtypes: [name] } : undefined;
  });
}

const narrowing = optional(
  oneOf<Filter>(
    adjective,
    map(cardType, (type) => ({ types: [type] })),
  ),
);

const quality = oneOf<readonly Filter[]>(
  map(adjective, (filter) => [filter]),
  map(use("description"), ({ filter, plural }) => (plural ? [filter] : undefined)),
  map(recalled(table({ "that color": "color" })), (): Filter[] => [{ chosen: "color" }]),
  phrase`mana value ${comparison}`((bound) => [{ compare: [{ stat: "mana value", ...bound }] }]),
  table<readonly Filter[]>({
    everything: [{}],
    "each color|all colors": COLORS.map((color) => ({ colors: [color], implied: "colors" })),
    "the chosen color": [{ chosen: "color" }],
    "the chosen card type": [{ chosen: "card type" }],
    "the chosen player": [{ controller: "chosen player" }],
    "each of your opponents": [{ controller: "each opponent" }],
    "activated and triggered abilities": [{ kind: "ability" }],
  }),
);

const qualities = map(
  list(
    phrase`from ${quality}`((found) => found),
    "and",
  ),
  (found) => found.flat(),
);

const enchanted = oneOf<{ readonly filter?: Filter; readonly players?: Ref }>(
  table({ player: { players: "each player" }, opponent: { players: "each opponent" } }),
  map(use("description"), ({ filter, plural }) =>
    plural || (filter.zone && filter.zone !== "graveyard") ? undefined : { filter },
  ),
);

const amount = oneOf<Amount>(
  number,
  phrase`x , where x is ${use("amount")}`((found) => found),
);

const anyKeyword = oneOf<readonly Keyword[]>(
  map(nameIn(PLAIN_KEYWORDS), (name) => keyword(name)),
  phrase`${nameIn(NUMBERED_KEYWORDS)} ${amount}`((name, amount) => keyword(name, { amount })),
  phrase`${nameIn(COSTED_KEYWORDS, "suspend", "reinforce", "impending", "typecycling", "splice")} ${keywordCost}`(
    (name, cost, c) =>
      // Buyback stands in only for the move to the graveyard, which a permanent spell doesn't make.
      name === "buyback" && c.types.length > 0 && !isSpell(c) ? undefined : keyword(name, { cost }),
  ),
  phrase`${among("suspend", "reinforce", "impending")} ${numberOrX} — ${manaCost}`((name, amount, mana) =>
    keyword(name, { amount, cost: { mana } }),
  ),
  phrase`equip ${use("description")} ${keywordCost}`(({ filter }, cost) =>
    filter.types?.includes("planeswalker") ? undefined : keyword("equip", { filter, cost }),
  ),
  phrase`${narrowing} ${typeBefore("cycling")} ${keywordCost}`((more, type, cost) =>
    keyword("typecycling", { filter: merge(more, type), cost }),
  ),
  phrase`${narrowing} ${typeBefore("walk")}`((more, type) =>
    more || type.subtypes ? keyword("landwalk", { filter: merge(more, type) }) : undefined,
  ),
  phrase`splice onto ${use("description")} ${keywordCost}`(({ filter }, cost, c) =>
    // Only a spell's instructions can be added to another.
    isSpell(c) ? keyword("splice", { filter, cost }) : undefined,
  ),
  phrase`emerge from ${cardType} ${keywordCost}`((type, cost) =>
    keyword("emerge", { filter: { types: [type] }, cost }),
  ),
  phrase`champion ${indefinite}`((filter) => keyword("champion", { filter })),
  phrase`partner with ${properName}`((name) => keyword("partner with", { filter: { kind: "card", name } })),
  phrase`hexproof`(() => keyword("hexproof")),
  phrase`${table({ protection: "protection", hexproof: "hexproof" })} ${qualities}`((name, filters) =>
    filters.flatMap((filter) => keyword(name, { filter })),
  ),
  phrase`bands with other ${use("description")}`(({ filter, plural }) =>
    plural ? keyword("bands with other", { filter }) : undefined,
  ),
  phrase`affinity for ${use("description")}`(({ filter, plural }) =>
    plural ? keyword("affinity", { filter }) : undefined,
  ),
  phrase`enchant ${enchanted}`((what) => keyword("enchant", what)),
);

const oneKeyword = framed("keyword", anyKeyword);

export const keywordLine: Parser<readonly Ability[]> = oneOf(
  map(many(oneKeyword, ",|;"), (found) => found.flat()),
  phrase`${oneKeyword} .`((found) => (found.some(({ amount }) => typeof amount === "object") ? found : undefined)),
);

export const quoted: Parser<readonly Ability[]> = oneOf(
  phrase`" ${framed("quoted ability", use("ability"))} [.] "`((abilities) => abilities),
);

/** What the chosen opponent gets. */
export const gift: Parser<Effect> = phrase`gift ${table(GIFTS)}`((effect) => effect);

/** Overload and cleave change the text of their own spell, so they can't be given to another. */
function isPortable(abilities: readonly Ability[]): boolean {
  return abilities.every(
    (ability) => ability.kind !== "keyword" || (ability.keyword !== "overload" && ability.keyword !== "cleave"),
  );
}

export const keywords: Parser<readonly Ability[]> = oneOf(
  map(many(oneOf<readonly Ability[]>(oneKeyword, quoted), "and|,|, and"), (found) =>
    isPortable(found.flat()) ? found.flat() : undefined,
  ),
);
