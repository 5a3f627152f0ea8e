/** Words the question about one thing that a proof checks. The words never come from its claim, which gives the answer. */
import { article, capital } from "../../cards/describe/english.ts";
import type { ObjectView, Observation, PlayerView } from "../../scenario/report.ts";
import type { Printed, Puzzle } from "../question.ts";

export interface Asking extends Pick<Puzzle, "prompt" | "options" | "from"> {
  readonly answer: string;
  /** What can be seen that a guesser might go by. Among questions that look alike, no answer may be the usual one. */
  readonly look: string;
}

export interface CardAskedAbout {
  /** With its owner, if another card has that name. */
  readonly name: string;
  readonly face: Printed;
  /** As the board shows it, if it does. */
  readonly object: ObjectView | undefined;
  /** Whether the board has it on the battlefield. */
  readonly isInPlay: boolean;
  /** Whether it is on the battlefield or the stack when the question is asked. Elsewhere it is only a card. */
  readonly isInUse: boolean;
  /** The text of every card in the question. */
  readonly texts: string;
}

const PLACES: Readonly<Record<string, string>> = {
  battlefield: "On the battlefield",
  graveyard: "In the graveyard",
  exile: "In exile",
  hand: "In its owner's hand",
  library: "In the library",
};

/** The words on a card that make a place worth offering. */
const SUGGESTED: Readonly<Record<string, RegExp>> = {
  exile: /\bexile|\b(flashback|unearth|madness|suspend|rebound)\b/i,
  hand: /\b(to|into) [\w' ]+ hands?\b|\bbuyback\b/i,
  library: /\b(into|on top of|bottom of) [\w' ]+ library\b/i,
};

const CARD_TYPE = /^(artifact|battle|creature|enchantment|instant|kindred|land|planeswalker|sorcery)$/i;

function yesOrNo(prompt: string, value: Observation["value"], look: string): Asking {
  return { prompt, options: ["Yes", "No"], answer: value ? "Yes" : "No", look };
}

function howMany(prompt: string, value: Observation["value"], from: number, look: string): Asking {
  return { prompt, from, answer: String(value), look };
}

function where({ name, face, object, isInPlay, texts }: CardAskedAbout, zone: string): Asking | undefined {
  const suggested = Object.keys(SUGGESTED).filter((place) => SUGGESTED[place]?.test(texts));
  const isSpell = /Instant|Sorcery/.test(face.typeLine);
  const zones = [...(isSpell ? [] : ["battlefield"]), "graveyard", ...suggested];
  if (zones.length < 2 || !zones.includes(zone) || object?.kind !== "card") return undefined;
  const options = zones.flatMap((place) => PLACES[place] ?? []);
  return { prompt: `Where is ${name} now?`, options, answer: PLACES[zone] ?? "", look: `${zones} ${isInPlay}` };
}

export function aboutCard({ member, argument = "", value }: Observation, card: CardAskedAbout): Asking | undefined {
  const { name, face, object } = card;
  const mentions = (text: string): boolean => text.toLowerCase().includes(argument.toLowerCase());
  switch (member) {
    case "zone":
      return where(card, String(value));
    case "power":
    case "toughness":
      return howMany(`What is the ${member} of ${name} now?`, value, Number(face[member]) || 0, member);
    case "manaValue":
      return howMany(`What is the mana value of ${name} now?`, value, 0, member);
    case "damage":
      return howMany(`How much damage is marked on ${name} now?`, value, object?.damage ?? 0, member);
    case "counters":
      return howMany(
        `How many ${argument} counters are on ${name} now?`,
        value,
        object?.counters[argument] ?? 0,
        member,
      );
    case "tapped":
      return yesOrNo(`Is ${name} tapped now?`, value, `tapped ${object?.tapped ?? false}`);
    case "has":
      return yesOrNo(`Does ${name} have ${argument} now?`, value, `has ${mentions(face.text)}`);
    case "is": {
      const type = CARD_TYPE.test(argument) ? argument.toLowerCase() : capital(argument);
      const kind = /^(legendary|basic|snow)$/i.test(argument) ? argument.toLowerCase() : article(type);
      return yesOrNo(
        `Is ${name} ${kind}${card.isInUse || kind === argument.toLowerCase() ? "" : " card"} now?`,
        value,
        `is ${mentions(face.typeLine)}`,
      );
    }
    default:
      return undefined;
  }
}

function manaIn(pool: string): number {
  return pool.split("{").length - 1;
}

function cardsIn(player: PlayerView, zone: string, value: Observation["value"]): Asking | undefined {
  const { name, battlefield, librarySize } = player;
  if (zone === "battlefield")
    return howMany(`How many permanents does ${name} control now?`, value, battlefield.length, "cards");
  if (zone !== "hand" && zone !== "graveyard" && zone !== "library") return undefined;
  const from = zone === "library" ? librarySize : player[zone].length;
  return howMany(`How many cards are in ${name}'s ${zone} now?`, value, from, "cards");
}

export function aboutPlayer({ member, argument = "", value }: Observation, player: PlayerView): Asking | undefined {
  const { name, life, counters, manaPool } = player;
  switch (member) {
    case "life":
      return howMany(`What is ${name}'s life total now?`, value, life, member);
    case "poison":
    case "counters": {
      const kind = argument || "poison";
      return howMany(`How many ${kind} counters does ${name} have now?`, value, counters[kind] ?? 0, "counters");
    }
    case "manaPool":
      return howMany(`How much mana is in ${name}'s mana pool now?`, manaIn(String(value)), manaIn(manaPool), member);
    case "cards":
      return cardsIn(player, argument, value);
    case "lost":
      return yesOrNo(`Has ${name} lost the game?`, value, member);
    default:
      return undefined;
  }
}

/** `under` is what is on top of the stack. */
export function aboutPlay({ member, argument, value }: Observation, player: string, under?: string): Asking {
  const when = member === "attack" || member === "block" ? "" : " now";
  const prompt = under ? `With ${under} on the stack, can ${player} ${argument}?` : `Can ${player} ${argument}${when}?`;
  return yesOrNo(prompt, value, `${member} ${under !== undefined}`);
}
