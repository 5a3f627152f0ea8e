/** Creating tokens. */

import {
  type Ability,
  type Amount,
  type Arrival,
  COLORS,
  type Color,
  type FaceDefinition,
  PREDEFINED_TOKENS,
  type PredefinedToken,
  type TokenSpec,
} from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import {
  flag,
  list,
  many,
  map,
  node,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  token,
  use,
} from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import type { Doing } from "../../terms/effects.ts";
import { all } from "../../terms/filters.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, type Setting, type Thing, who } from "../../tree/meanings.ts";
import { defines } from "../changes/abilities.ts";
import { forNewObject } from "../changes/exceptions.ts";
import { carriedOut, inPassing } from "../nodes.ts";
import { count, counted } from "../nouns/amounts.ts";
import { type Stats, stats } from "../nouns/numbers.ts";
import { pointer } from "../nouns/pronouns.ts";
import { objects, picked } from "../nouns/things.ts";
import { cardType, color, subtype, supertype } from "../nouns/type-words.ts";
import { actingOn, type Instruction, type Verb } from "./deeds.ts";

interface Creation extends Arrival {
  readonly token: TokenSpec;
}

export const predefined: Parser<PredefinedToken> = table(
  Object.fromEntries(PREDEFINED_TOKENS.map((name) => [name, name])),
);

const colors = oneOf<readonly Color[]>(
  table({ colorless: [] }),
  map(list(color, "and"), (found) => COLORS.filter((letter) => found.includes(letter))),
);

type Extra = Arrival & {
  readonly name?: string;
  readonly abilities?: readonly Ability[];
  readonly isEveryColor?: true;
};

const entering = oneOf<Extra>(
  table<Extra>({
    "(that's|that are) tapped and attacking": { tapped: true, attacking: true },
    "(that's|that are) attacking": { attacking: true },
  }),
  phrase`(that's|that are) tapped and attacking ${pointer("that (player|opponent)", { form: "that player" })} ${flag("or a planeswalker they control")}`(
    ({ ref }, orTheirs) => ({
      tapped: true,
      attacking: true,
      attackingWhom: orTheirs ? { ref: "both", of: [ref, all({ types: ["planeswalker"], controller: ref })] } : ref,
    }),
  ),
  phrase`that's blocking ${inPassing(objects)}`((attacker) =>
    attacker.plural ? undefined : { blocking: attacker.ref },
  ),
  phrase`attached to ${inPassing(objects)}`((host) => (host.plural ? undefined : { attachedTo: host.ref })),
);

const extra = oneOf<Extra>(
  phrase`that's all colors`(() => ({ isEveryColor: true })),
  phrase`named ${properName}`((name) => ({ name })),
  phrase`(with|that has|that have) ${use("keywords")}`((abilities) => ({ abilities })),
  entering,
);

function statsOf(size: Stats | undefined): Pick<FaceDefinition, "power" | "toughness"> {
  const printed = (amount: Amount): number => (typeof amount === "number" ? amount : 0);
  return size ? { power: printed(size.power), toughness: printed(size.toughness) } : {};
}

const described: Parser<Creation> =
  phrase`${optional(many(supertype))} ${optional(stats)} ${optional(colors)} ${optional(many(subtype))} ${optional(many(supertype))} ${many(cardType)} token(s) ${optional(many(extra))}`(
    (early, size, tint, subtypes, late, types, extras) => {
      const { name = "", abilities = [], isEveryColor, ...arrival }: Extra = Object.assign({}, ...(extras ?? []));
      const hasBody = types.includes("creature") || !!subtypes?.includes("Vehicle");
      // 604.3a: an ability that the creating effect gives a token can define its numbers.
      const isDefined = !size && abilities.some((one) => defines(one, "power") && defines(one, "toughness"));
      if (hasBody !== (size !== undefined || isDefined) || (extras ?? []).filter((one) => one.abilities).length > 1)
        return undefined;
      const supertypes = [...(early ?? []), ...(late ?? [])];
      const face = {
        name,
        manaCost: "",
        ...(isEveryColor ? { colors: COLORS, implied: "colors" as const } : { colors: tint ?? [] }),
        supertypes,
        types,
        subtypes: subtypes ?? [],
        ...statsOf(isDefined ? { power: 0, toughness: 0 } : size),
        abilities,
      };
      const isFixed = !size || (typeof size.power === "number" && typeof size.toughness === "number");
      return {
        token: { token: "described", face, ...(!isFixed && { except: [{ change: "set stats", ...size }] }) },
        ...arrival,
      };
    },
  );

const copy: Parser<Creation> =
  phrase`token(s) ${optional(table<Arrival>({ "(that's|that are) tapped and attacking and": { tapped: true, attacking: true } }))} (that's a copy|that are copies) of ${inPassing(picked)} ${optional(phrase`and ${entering}`((how): Arrival => how))} ${optional(phrase`[,] except ${forNewObject(use("exceptions"))}`((changes) => changes))}`(
    (arrival, original, later, except) => ({
      token: { token: "copy", of: original.ref, except },
      ...arrival,
      ...later,
    }),
  );

const state = table<Arrival>({ tapped: { tapped: true }, "tapped and attacking": { tapped: true, attacking: true } });

const creation: Parser<Creation> = phrase`${optional(state)} ${oneOf<Creation>(
  phrase`${predefined} token(s) ${optional(entering)}`((name, arrival) => ({
    token: { token: "predefined", name },
    ...arrival,
  })),
  described,
  copy,
)}`((arrival, made) => ({ ...made, ...arrival }));

function create(c: Setting, made: Creation, count: Amount): Deed {
  const { token } = made;
  const known = token.token === "described" ? { types: token.face.types, subtypes: token.face.subtypes } : {};
  const named = token.token === "predefined" ? { subtypes: [token.name.split(" ").at(-1) ?? ""] } : {};
  const tokens: Thing = {
    ref: { ref: "top", count },
    sort: "object",
    plural: count !== 1,
    filter: { kind: "token", ...known, ...named },
  };
  const creates = { token: Object.keys(made).length === 1 ? token : undefined };
  return actingOn(tokens, "created", () => ({ do: "create", ...who(c), ...made, ...(count !== 1 && { count }) }), {
    creates,
  });
}

const thoseTokens = node`those tokens`(() => ({ is: "those tokens" }));

const batch: Instruction = carriedOut(
  oneOf<Deed>(
    map(counted(creation), ({ amount, value }, c) => create(c, value, amount)),
    phrase`${count} of ${thoseTokens} ${optional(entering)}`((amount, token, arrival, c) =>
      create(c, { token, ...arrival }, amount),
    ),
    phrase`${oneOf(
      properName,
      token(({ word, raw }) => (word === "~" ? raw : undefined)),
    )} , (a|an) ${described}`((name, made, c) => {
      if (made.token.token !== "described" || made.token.face.name) return undefined;
      return create(c, { ...made, token: { ...made.token, face: { ...made.token.face, name } } }, 1);
    }),
  ),
);

/** "An Elf token and a Food token" are created in one event, so they must arrive alike. */
function atOnce(effects: Effects): Effects | undefined {
  const [first, ...rest] = effects.filter((effect) => effect.do === "create");
  const manner = ({ token: _, count: _count, as: _as, ...how }: Doing<"create">): Arrival => how;
  if (!first || rest.some((other) => !same(manner(other), manner(first)))) return undefined;
  return [{ ...first, also: rest.map(({ token, count }) => ({ token, count })) }];
}

/** A token that arrives in no special way. */
export const plainToken: Parser<TokenSpec> = map(creation, ({ token, ...arrival }) =>
  Object.keys(arrival).length === 0 ? token : undefined,
);

export const tokens: Verb = oneOf<Deed>(
  phrase`create(s) ${batch}`((effects) => effects),
  phrase`create(s) ${series(batch, "and")}`((batches) => {
    const value = atOnce(batches.flat());
    return value && { value, hides: "everything" };
  }),
  phrase`create(s) [your choice of] ${series(batch, "or")}`((options, c) =>
    c.actor?.plural ? undefined : { value: [{ do: "either", ...who(c), options }], hides: "everything" },
  ),
);
