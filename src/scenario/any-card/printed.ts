/** A card as it is printed, which is all that a game's precondition may look at. */

import {
  type CardDefinition,
  type FaceDefinition,
  KEYWORD_RULES,
  type Keyword,
  manaValueOf,
} from "../../cards/index.ts";
import { abilitiesOf, isPermanentCard, printedCharacteristics } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import type { NamedCards } from "../named-cards.ts";
import { mistake, oneOf } from "../problem.ts";
import type { PrintedCard, PrintedFace, Trait, Way } from "./api.ts";
import { doingOf } from "./deeds.ts";
import { needsToCast } from "./needs.ts";
import { TRAITS } from "./traits.ts";

function printedFace(face: FaceDefinition): PrintedFace {
  const { name, manaCost, subtypes, power, toughness, abilities } = face;
  const printed = printedCharacteristics(face, 0 as PlayerId);
  const keyword = (word: string): Keyword | undefined => {
    if (!Object.hasOwn(KEYWORD_RULES, word)) throw mistake(`The engine knows no keyword "${word}".`);
    return abilities.find((ability): ability is Keyword => ability.kind === "keyword" && ability.keyword === word);
  };
  const says = (trait: Trait): boolean =>
    printed.abilities.some(({ ability }) => TRAITS[oneOf(trait, Object.keys(TRAITS) as Trait[], "a trait")](ability));
  return {
    ...{ name, manaCost, subtypes, power, toughness },
    manaValue: manaValueOf(manaCost),
    colors: (["W", "U", "B", "R", "G"] as const).filter((color) => face.colors.includes(color)),
    is: (type): boolean =>
      type === "permanent"
        ? isPermanentCard(face)
        : [...face.supertypes, ...face.types, ...face.subtypes].some((own) => own.toLowerCase() === type.toLowerCase()),
    has: (word): boolean => keyword(word) !== undefined,
    says: (...traits): boolean => traits.some(says),
    cost: (word): number => manaValueOf(word === undefined ? manaCost : (keyword(word)?.cost?.mana ?? ""), 1),
    canPay: (word): boolean => Object.keys(keyword(word)?.cost ?? {}).join() === "mana",
    ability: (word): number => abilitiesOf(printed, "activated").findIndex(({ from }) => from?.keyword === word),
    amount(word): number {
      const amount = keyword(word)?.amount;
      return typeof amount === "number" ? amount : 0;
    },
  };
}

export function faceFor({ faces }: CardDefinition, { face }: Way): FaceDefinition {
  return faces.find(({ name }) => name === face) ?? faces[0];
}

export function printedCard(namedCards: NamedCards, card: CardDefinition): PrintedCard {
  const [front, back = front] = card.faces;
  return {
    ...printedFace(front),
    layout: card.layout,
    faces: card.faces.map(printedFace),
    second: printedFace(back),
    canPrepare: (way = {}): boolean => needsToCast(namedCards, faceFor(card, way), way) !== undefined,
    can: (deed): boolean => doingOf(namedCards, front, deed) !== undefined,
  };
}
