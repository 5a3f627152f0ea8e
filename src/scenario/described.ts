/** Tokens and emblems, which have no card of their own and are made from a script's words. */

import { type CardDefinition, type Effect, PREDEFINED_TOKENS } from "../cards/index.ts";
import { BLANK_FACE } from "../cards/keywords/shorthand.ts";
import { predefinedToken } from "../cards/keywords/tokens.ts";
import { foldName } from "../cards/names.ts";
import { partsOf } from "../cards/visit.ts";
import { describedToken } from "../core/effects/tokens.ts";
import { simpleCard } from "../core/events/zones.ts";
import type { NamedCards } from "./named-cards.ts";
import { mistake, ScriptProblem } from "./problem.ts";
import { simpleToken } from "./simple-token.ts";

const SIZE = /(^|\s)[\dX*]+\/[\dX*]+(\s|$)/;

/** A description as a card would print it. A player may leave out the article, "creature" and "token". */
function inFull(description: string): string {
  const [, head = "", tail = ""] = /^(.*?)((?: (?:with|named|that's) .*)?)$/s.exec(description) ?? [];
  const words = head.replace(/ token$/i, "");
  const creature = SIZE.test(words) && !/\b(creature|Vehicle)\b/i.test(words) ? " creature" : "";
  // A legendary token's name comes before its article.
  const article = /^an? |, an? /i.test(words) ? "" : "a ";
  return `${article}${words}${creature} token${tail}`;
}

function sentence(words: string): string {
  return /\."?$/.test(words) ? words : `${words}.`;
}

/** The token that the words name or describe. Undefined if they are to be taken as a card's name. */
export function tokenFor(namedCards: NamedCards, given: string): CardDefinition | undefined {
  const words = given.trim().replace(/\s+/g, " ");
  if (namedCards.isOwn(words)) return undefined;
  const bare = foldName(words.replace(/^an? | token$/gi, ""));
  const predefined = PREDEFINED_TOKENS.find((name) => foldName(name) === bare);
  if (predefined) return predefinedToken(predefined);
  if (!SIZE.test(words) && !/ token\b/i.test(words)) return undefined;
  if (!SIZE.test(words) && namedCards.isKnown(words)) return undefined;
  const simple = simpleToken(inFull(words));
  if (simple) return describedToken(simple);
  const [effect, ...more] = namedCards.instructions(sentence(`Create ${inFull(words)}`)) ?? [];
  const token = effect?.do === "create" && !effect.also && more.length === 0 ? effect.token : undefined;
  if (effect?.do === "create" && (effect.tapped || effect.attacking))
    throw mistake("Describe only the token itself. To tap it, put it with { tapped: true }.");
  if (token?.token === "described" && !token.except) return describedToken(token.face);
  throw new ScriptProblem(
    "unsupported",
    `The engine can't read "${words}" as a token. Describe one token as a card would, with its size and color: "1/1 white Soldier creature token with lifelink".`,
  );
}

function emblemsIn(effects: readonly Effect[], name: string): CardDefinition[] {
  return effects.flatMap((effect) =>
    effect.do === "emblem" ? [simpleCard({ ...BLANK_FACE, name, abilities: effect.abilities })] : [],
  );
}

/** The emblem with this text, which ends with a full stop, or the one that the card with this name makes. */
export function emblemFor(namedCards: NamedCards, given: string): CardDefinition {
  const words = given.trim();
  if (words.endsWith(".")) {
    const [emblem] = emblemsIn(namedCards.instructions(`You get an emblem with "${words}"`) ?? [], "Emblem");
    if (emblem) return emblem;
    throw new ScriptProblem("unsupported", `The engine can't read "${words}" as an emblem. Word it as a card would.`);
  }
  const card = namedCards.find(words.replace(/ emblem$/i, ""));
  const [emblem, another] = card.faces.flatMap((face) =>
    emblemsIn(partsOf("face", face, "effect"), `${face.name} emblem`),
  );
  if (emblem && !another) return emblem;
  throw mistake(
    `${card.name} makes ${emblem ? "more than one" : "no"} emblem. Give the emblem's own text, ending with a full stop.`,
  );
}
