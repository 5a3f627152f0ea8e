/** The cards that one script can name: its own, then the catalog's. */

import { noteOracleText } from "../cards/describe/quotation.ts";
import { type CardDefinition, type CardSource, colorsOfCost, type Effect, parseManaCost } from "../cards/index.ts";
import { BLANK_FACE } from "../cards/keywords/shorthand.ts";
import { meldPairOf } from "../cards/meld-pairs.ts";
import { foldName } from "../cards/names.ts";
import { unknownCard } from "../cards/unknown-card.ts";
import type { NamedCard } from "../core/question.ts";
import { Refusal } from "../core/refusal.ts";
import type { CardText } from "./api.ts";
import { faultsIn } from "./own-card.ts";
import { knownKeys, mistake, ScriptProblem, text } from "./problem.ts";

interface PrintedFace {
  readonly name: string;
  readonly manaCost: string;
  readonly typeLine: string;
  readonly text: string;
  readonly colors: readonly string[];
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
}

/** The Oracle compiler, which the caller supplies so that it is loaded only when needed. */
export type Compile = (printed: {
  readonly name: string;
  readonly layout: string;
  readonly faces: readonly PrintedFace[];
}) => { readonly ok: true; readonly card: CardDefinition } | { readonly ok: false; readonly unread: readonly string[] };

/** What libraries are filled with. */
export const WASTES: CardDefinition = {
  name: "Wastes",
  layout: "normal",
  faces: [
    {
      ...BLANK_FACE,
      name: "Wastes",
      supertypes: ["basic"],
      types: ["land"],
      abilities: [
        {
          kind: "activated",
          cost: { tap: true },
          effects: [{ do: "add mana", mana: { mana: "listed", options: [["C"]] } }],
        },
      ],
    },
  ],
};

function unreadable(name: string, unread: readonly string[]): ScriptProblem {
  return new ScriptProblem(
    "unsupported",
    `The engine can't play ${name} yet. It can't read: ${unread.map((words) => `"${words}"`).join(", ")}. Try another card.`,
  );
}

export class NamedCards {
  /** The proper names of the catalog's cards that were looked up. */
  readonly used = new Set<string>();
  /** The card that the game takes as a parameter: its name as it was given, and its proper name. */
  parameter: { readonly given: string; readonly name: string } | undefined;
  readonly #own = new Map<string, CardDefinition>();
  readonly #source: CardSource;
  readonly #compile: Compile | undefined;
  readonly #blank: readonly string[];

  constructor(source: CardSource, compile: Compile | undefined, blank: readonly string[]) {
    this.#source = source;
    this.#compile = compile;
    this.#blank = blank.map(foldName);
  }

  #lookUp(name: string): Exclude<ReturnType<CardSource>, { kind: "needed" }> {
    const own = this.#own.get(foldName(name));
    const found = own ? ({ kind: "found", card: own } as const) : this.#source(name);
    if (found.kind === "needed") throw new ScriptProblem("card needed", `Loading ${name}.`, { card: name });
    if (found.kind === "found" && "oracle" in found && found.oracle) noteOracleText(found.card, found.oracle);
    if (found.kind === "found" && !own) this.used.add(found.card.name);
    return found;
  }

  /** Whether the script has defined a card with this name. */
  isOwn(name: string): boolean {
    return this.#own.has(foldName(name));
  }

  isKnown(name: string): boolean {
    return this.#lookUp(name).kind !== "unknown";
  }

  #compiled(face: PrintedFace): ReturnType<Compile> {
    if (!this.#compile)
      throw new ScriptProblem(
        "unsupported",
        "Reading a card's text needs the Oracle compiler, which isn't loaded here.",
      );
    return this.#compile({ name: face.name, layout: "normal", faces: [face] });
  }

  /** What a sorcery with this text does. Undefined if the compiler can't read it. */
  instructions(text: string): readonly Effect[] | undefined {
    const result = this.#compiled({ name: "Instructions", manaCost: "", typeLine: "Sorcery", text, colors: [] });
    const [ability] = result.ok ? result.card.faces[0].abilities : [];
    return ability?.kind === "spell" ? ability.effects : undefined;
  }

  /** The combined back face of a meld pair is an entry of its own in the catalog. */
  #withMeldedFace(card: CardDefinition): CardDefinition {
    const pair = card.layout === "meld" ? meldPairOf(card.name) : undefined;
    const melded = pair?.melder === card.name ? this.#lookUp(pair.melded) : undefined;
    return melded?.kind === "found" ? { ...card, meldsInto: melded.card.faces[0] } : card;
  }

  /** The card with its text, even if it is being blanked. */
  printed(name: string): CardDefinition {
    const found = this.#lookUp(name);
    if (found.kind === "unsupported") throw unreadable(found.name, found.unread);
    if (found.kind === "unknown") {
      if (foldName(name) === foldName(WASTES.name)) return WASTES;
      throw new ScriptProblem("unknown card", unknownCard(name, found));
    }
    return this.#withMeldedFace(found.card);
  }

  /** Makes this card the game's parameter, and gives it as it is printed. */
  takeParameter(name: string): CardDefinition {
    const card = this.printed(name);
    this.parameter = { given: name, name: card.name };
    return card;
  }

  find(name: string): CardDefinition {
    const card = this.printed(name);
    if (![card, ...card.faces].some((part) => this.#blank.includes(foldName(part.name)))) return card;
    const [first, ...others] = card.faces;
    // 305.6: the basic land types of a land with no other text are what it says.
    if (others.length === 0 && first.types.includes("land") && first.abilities.length === 0)
      return { ...card, faces: [{ ...first, subtypes: [] }] };
    // A game written for any card may be about an Adventure, a second half or a back face, so blanking its card removes
    // those faces too.
    if (card.name === this.parameter?.name)
      return { name: card.name, layout: "normal", faces: [{ ...first, abilities: [] }] };
    return {
      ...card,
      faces: [{ ...first, abilities: [] }, ...others.map((face) => ({ ...face, abilities: [] }))],
      stickers: card.stickers && [],
    };
  }

  /** For "choose a card name": any real card will do, whether or not the engine can play it (201.4). */
  named(name: string): NamedCard {
    const found = this.#lookUp(name);
    if (found.kind === "unknown") throw new Refusal(unknownCard(name, found), "201.4");
    const wanted = (other: string): boolean => foldName(other) === foldName(name);
    if (found.kind === "unsupported") return { name: found.name.split(" // ").find(wanted) ?? found.name };
    // 201.4d, 201.4f: the name of a flipped side or of a prepare spell may be chosen too.
    const faces = found.card.faces.flatMap((one) => [one, one.flipped ?? one.prepareSpell ?? one]);
    const face = faces.find((one) => wanted(one.name));
    if (!face) throw new Refusal(`Name one face or half of ${found.card.name}, not both.`, "201.4b", "201.4");
    return { name: face.name, face };
  }

  define(card: CardText): void {
    knownKeys(card, ["name", "manaCost", "typeLine", "text", "power", "toughness", "loyalty"]);
    const name = text(card.name, "A card's name");
    const manaCost = text(card.manaCost ?? "", "A mana cost");
    if (!parseManaCost(manaCost)) throw mistake(`"${manaCost}" isn't a mana cost. Write it like "{2}{G}".`);
    const [power, toughness, loyalty] = [card.power, card.toughness, card.loyalty].map((value) => value?.toString());
    const typeLine = text(card.typeLine, "A type line").replace(/ --? /, " — ");
    const face = {
      name,
      manaCost,
      typeLine,
      text: text(card.text ?? "", "A card's text"),
      colors: colorsOfCost(manaCost),
      power,
      toughness,
      loyalty,
    };
    const result = this.#compiled(face);
    if (!result.ok) {
      const faults = faultsIn(face, (changes) => {
        const tried = this.#compiled({ ...face, ...changes });
        return tried.ok ? [] : tried.unread;
      });
      throw new ScriptProblem("unsupported", `The engine can't play ${name} as it is written. ${faults.join(" ")}`);
    }
    noteOracleText(result.card, [face]);
    this.#own.set(foldName(name), result.card);
  }
}
