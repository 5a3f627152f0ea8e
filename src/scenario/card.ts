/** A card, as a script sees one. */

import { describeAbility } from "../cards/describe/index.ts";
import { KEYWORD_RULES, type KeywordName, paymentNamed } from "../cards/index.ts";
import { ENGINE } from "../core/actions.ts";
import { has, hasSubtype, keywordsOf } from "../core/characteristics.ts";
import { stickerLabel } from "../core/effects/stickers.ts";
import { Game } from "../core/game.ts";
import { couldProduce } from "../core/mana/could-produce.ts";
import { statOf } from "../core/query/filters.ts";
import type { ObjectInformation } from "../core/state.ts";
import type { TraceStep } from "../core/trace.ts";
import { componentNames } from "../core/wording/story/components.ts";
import type { Card, ManaType, Player } from "./api.ts";
import { cardActions } from "./card-actions.ts";
import { cardStatus } from "./card-status.ts";
import { joined } from "./changes.ts";
import type { Handles } from "./handles.ts";
import { PhysicalCard } from "./physical-card.ts";
import { mistake, text } from "./problem.ts";
import type { Session } from "./session.ts";

function hasKeyword({ characteristics }: ObjectInformation, word: string): boolean {
  const walk = /^(plains|island|swamp|mountain|forest)walk$/.exec(word)?.[1];
  if (walk)
    return keywordsOf(characteristics, "landwalk").some(({ filter }) => filter?.subtypes?.[0]?.toLowerCase() === walk);
  if (word === "partner")
    return characteristics.abilities.some(({ ability }) => ability.kind === "pregame" && ability.allows === "partner");
  if (!Object.hasOwn(KEYWORD_RULES, word))
    throw mistake(`The engine knows no keyword "${word}". Give just the keyword, such as "flying" or "protection".`);
  return has(characteristics, word as KeywordName);
}

function timesPaid({ object }: ObjectInformation, word: string): number {
  const payment = paymentNamed(word);
  if (!payment)
    throw mistake(
      `The engine knows no cost "${word}". Give its keyword, such as "kicker", or "additional" or "alternative cost".`,
    );
  // A kicker that is known by its mana has no total of its own.
  const made = object.announced?.payments?.filter(({ name }) => name === payment && name.endsWith(" kicker")) ?? [];
  return object.announced?.paid[payment] ?? made.reduce((total, { times }) => total + times, 0);
}

function hasType({ characteristics }: ObjectInformation, word: string): boolean {
  const proper = word.replace(/(^|[ -])[a-z]/g, (start) => start.toUpperCase());
  const { supertypes, types, subtypes } = characteristics;
  return (
    [...supertypes, ...types, ...subtypes].some((own) => own.toLowerCase() === word) ||
    hasSubtype(characteristics, proper)
  );
}

export function createCard(session: Session, handles: Handles, key: number): Card {
  const card = new PhysicalCard(session, key);
  const readings = {
    get name(): string {
      return card.now.characteristics.name;
    },
    get zone(): Card["zone"] {
      const { zone, kind } = card.now.object;
      return zone === "outside" && kind !== "card" ? "stack" : zone;
    },
    get components(): readonly string[] {
      return componentNames(card.now.object);
    },
    get exists(): boolean {
      return card.exists;
    },
    get owner(): Player {
      return handles.player(card.now.object.owner);
    },
    get power(): number | undefined {
      return card.now.characteristics.power;
    },
    get toughness(): number | undefined {
      return card.now.characteristics.toughness;
    },
    get basePower(): number | undefined {
      return statOf(card.now, "base power");
    },
    get baseToughness(): number | undefined {
      return statOf(card.now, "base toughness");
    },
    get manaValue(): number {
      return card.now.characteristics.manaValue;
    },
    get colors(): readonly ManaType[] {
      return (["W", "U", "B", "R", "G"] as const).filter((color) => card.now.characteristics.colors.includes(color));
    },
    get token(): boolean {
      return card.now.object.kind === "token";
    },
    get phasedOut(): boolean {
      return card.now.object.phasedOut !== undefined;
    },
    get attacking(): boolean {
      return card.now.object.attacking !== undefined;
    },
    get blocking(): boolean {
      return card.now.object.blocking !== undefined;
    },
    get stickers(): readonly string[] {
      return card.now.object.stickers.map(({ sticker }) => stickerLabel(sticker));
    },
    get items(): readonly string[] {
      return card.now.object.items.map(({ name }) => name);
    },
    get abilities(): readonly string[] {
      return card.now.characteristics.abilities.flatMap(({ ability, from }) => (from ? [] : describeAbility(ability)));
    },
    get manaSpent(): number {
      return card.now.object.announced?.manaSpent.length ?? 0;
    },
    timesPaid: (cost: string): number => timesPaid(card.now, text(cost, "A cost's name").trim().toLowerCase()),
    is: (type: string): boolean => hasType(card.now, text(type, "A type").trim().toLowerCase().replace("’", "'")),
    has: (keyword: string): boolean => hasKeyword(card.now, text(keyword, "A keyword").trim().toLowerCase()),
    couldProduce(): readonly ManaType[] {
      const trace: TraceStep[] = [];
      const types = couldProduce(new Game(session.state, ENGINE, [], trace), [card.now.object.id]);
      for (const step of trace) session.note(step);
      return types;
    },
  };
  return joined(joined(readings, cardStatus(session, handles, card)), cardActions(session, handles, card));
}
