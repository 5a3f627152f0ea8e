/** Invented cards for the tests of the rules' worked examples, so that those run without any card data. */

import type { Card, Game, Player, PutOptions, Target, Zone } from "../api.ts";
import { defineCard } from "../index.ts";

interface Invention extends PutOptions {
  readonly name?: string;
  readonly cost?: string;
  readonly type?: string;
  readonly size?: string;
  readonly zone?: Exclude<Zone, "stack">;
}

let invented = 0;

/** Defines a card and puts it on the battlefield, or in `zone`. */
export function card(owner: Player, typeLine: string, text = "", invention: Invention = {}): Card {
  invented += 1;
  const { name = `Invention${invented}`, cost, type = typeLine, size, zone = "battlefield", ...options } = invention;
  const [power, toughness] = size?.split("/") ?? [];
  defineCard({ name, manaCost: cost ?? (type.includes("Land") ? "" : "{0}"), typeLine: type, text, power, toughness });
  return owner.put(zone, name, options);
}

/** `size` is written like "2/3". */
export function creature(owner: Player, size: string, text = "", invention: Invention = {}): Card {
  return card(owner, "Creature — Beast", text, { size, ...invention });
}

export function enchantment(owner: Player, text: string, invention: Invention = {}): Card {
  return card(owner, "Enchantment", text, invention);
}

export function aura(owner: Player, attachedTo: Card, text: string): Card {
  return card(owner, "Enchantment — Aura", `Enchant creature\n${text}`, { attachedTo });
}

/** In its owner's hand, and free unless given a cost. */
export function instant(owner: Player, text: string, invention: Invention = {}): Card {
  return card(owner, "Instant", text, { zone: "hand", ...invention });
}

/** A 0/0 in hand that may enter as a copy of a creature. `exception` continues the sentence. */
export function mimic(owner: Player, exception = ""): Card {
  const text = `You may have this creature enter as a copy of any creature on the battlefield${exception}.`;
  return creature(owner, "0/0", text, { zone: "hand", type: "Creature — Shapeshifter" });
}

/** Casts a free instant with this text and resolves it, leaving the rest of the stack alone. */
export function effect(game: Game, caster: Player, text: string, ...targets: Target[]): void {
  caster.cast(instant(caster, text), targets.length > 0 ? { targets } : {});
  game.resolve();
}

/** Casts a card and resolves it, leaving the rest of the stack alone. */
export function resolved(game: Game, spell: Card, ...targets: Target[]): Card {
  spell.owner.cast(spell, targets.length > 0 ? { targets } : {});
  game.resolve();
  return spell;
}

/** Casts a card that may enter as a copy, and has it copy the original. */
export function copying(game: Game, spell: Card, original: Card): Card {
  resolved(game, spell);
  if (game.question?.options.includes(true)) spell.owner.choose(true);
  if (game.question?.options.includes(original)) spell.owner.choose(original);
  return spell;
}

export function sizeOf({ power, toughness }: Card): string {
  return `${power}/${toughness}`;
}
