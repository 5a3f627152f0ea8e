/** Cards made up for one test, which need no card data. */

import type { CardDefinition, CardLookup, FaceDefinition } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { compileCard, type PrintedFace } from "../../oracle/compile.ts";
import type { Card, Player, PutOptions, Zone } from "../../scenario/api.ts";
import { defineCard } from "../../scenario/index.ts";

export interface Details extends PutOptions {
  readonly name?: string;
  /** It is {0} unless given, and a land has none. */
  readonly cost?: string;
  /** The whole type line. */
  readonly type?: string;
  /** Power and toughness, such as "2/3". */
  readonly size?: string;
  readonly loyalty?: number;
  readonly zone?: Exclude<Zone, "stack">;
}

/** Each compiles a card from its text, in which "~" stands for its name, and puts it in the game for this player. */
export interface Inventions {
  /** It is on the battlefield, unless the details give a zone. */
  permanent(typeLine: string, text?: string, details?: Details): Card;
  /** The body is a size and any creature types, such as "3/3" or "1/1 Goblin Wizard". It is a 2/2 Elf by default. */
  creature(body?: string, text?: string, details?: Details): Card;
  /** An Aura with enchant creature, attached to the host. */
  aura(host: Card, text: string, details?: Details): Card;
  /** A 0/0 in hand that may enter as a copy of any creature. The exception, such as ", except it's blue", follows. */
  mimic(exception?: string): Card;
  /** An instant in the player's hand. */
  spell(text: string, details?: Details): Card;
}

/** Each defines a card that one line of text can't describe, and returns its name for `put`. */
export interface Definitions {
  /** A card with several faces, compiled from their text. A face is a sorcery unless it has a type line. */
  defineFaces(layout: string, ...faces: readonly (Partial<PrintedFace> & { readonly name: string })[]): string;
  /** A card with one face, written in the engine's vocabulary instead of as text. It costs {0} by default. */
  defineData(name: string, face: Partial<FaceDefinition>): string;
  /** A whole card, written in the engine's vocabulary. */
  define(card: CardDefinition): string;
}

export function inventionsOf(owner: Player, nextName: () => string): Inventions {
  function permanent(typeLine: string, text = "", details: Details = {}): Card {
    const { name = nextName(), type = typeLine, cost, size, loyalty, zone = "battlefield", ...options } = details;
    const [power, toughness] = size?.split("/") ?? [];
    const manaCost = cost ?? (type.includes("Land") ? "" : "{0}");
    defineCard({ name, manaCost, typeLine: type, text: text.replaceAll("~", name), power, toughness, loyalty });
    return owner.put(zone, name, options);
  }
  return {
    permanent,
    creature(body = "2/2", text = "", details = {}): Card {
      const [size = "", ...subtypes] = body.split(" ");
      if (!size.includes("/")) throw new Error(`A creature begins with its size, such as "2/2", not "${body}".`);
      return permanent(`Creature — ${subtypes.join(" ") || "Elf"}`, text, { size, ...details });
    },
    aura: (host, text, details): Card =>
      permanent("Enchantment — Aura", `Enchant creature\n${text}`, { attachedTo: host, ...details }),
    mimic(exception = ""): Card {
      const text = `You may have this creature enter as a copy of any creature on the battlefield${exception}.`;
      return permanent("Creature — Shapeshifter", text, { size: "0/0", zone: "hand" });
    },
    spell: (text, details): Card => permanent("Instant", text, { zone: "hand", ...details }),
  };
}

export function definitionsIn(invented: Map<string, CardLookup>): Definitions {
  function define(card: CardDefinition): string {
    const faces = card.faces.flatMap((face) => [face, face.prepareSpell ?? face.flipped ?? face]);
    for (const { name } of [card, ...faces]) invented.set(name, { kind: "found", card });
    return card.name;
  }
  return {
    define,
    defineData: (name, face): string =>
      define({ name, layout: "normal", faces: [{ ...BLANK_FACE, name, manaCost: "{0}", ...face }] }),
    defineFaces(layout, ...sides): string {
      const faces = sides.map((side) => ({ manaCost: "", typeLine: "Sorcery", text: "", colors: [], ...side }));
      const name = faces.map((face) => face.name).join(" // ");
      const result = compileCard({ name, layout, faces });
      if (!result.ok) throw new Error(`The compiler can't read ${name}: ${result.unread.join("; ")}`);
      return define(result.card);
    },
  };
}
