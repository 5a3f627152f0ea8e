/** Revealing a companion before the game (103.2b), which its owner's starting deck must allow (702.139a). */

import type { DeckCondition } from "../../cards/ability.ts";
import { type CardDefinition, ZONES } from "../../cards/index.ts";
import { abilitiesOf, isA, namesOf } from "../characteristics.ts";
import { createObject } from "../events/zones.ts";
import { Game } from "../game.ts";
import { currentInformation, type GameView, objectsIn } from "../information.ts";
import { playerAt } from "../players.ts";
import { colorIdentity, commandersOf, identityOf } from "../query/color-identity.ts";
import type { Query } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import { emptyState } from "../setup.ts";
import { type Characteristics, componentsOf, contextOf, type ObjectInformation, type PlayerId } from "../state.ts";
import type { View } from "../view.ts";

import * as refusals from "../wording/refusals/companion.ts";
import * as story from "../wording/story/start.ts";

/** 100.2a. */
const MINIMUM_DECK_SIZE = 60;

/**
 * Every card that the player owns in the game, their commanders included (702.139b). Each is read as it was before the
 * game, with no effect on it but its own characteristic-defining abilities.
 */
function startingDeck({ state, engine }: Game, player: PlayerId): { view: View; cards: ObjectInformation[] } {
  const before = new Game(
    emptyState(
      state.players.map(({ name }) => name),
      state.seed,
    ),
    engine,
    [],
  );
  const objects = ZONES.flatMap((zone) => state.zones[zone]).flatMap((id) => state.objects[id] ?? []);
  for (const { kind, card, owner, commander } of objects.flatMap(componentsOf))
    if (kind === "card" && owner === player) createObject(before, { kind, card, owner, commander, zone: "library" });
  return { view: before.view, cards: objectsIn(before.view, "library") };
}

/** Whether the card breaks the condition, given the cards before it that the condition is about. */
function offends(
  query: Query,
  { needs, filter = {} }: DeckCondition,
  info: ObjectInformation,
  earlier: readonly Characteristics[],
): boolean {
  const card = info.characteristics;
  switch (needs) {
    case "to match":
      return !query.matches(info, filter);

    case "activated abilities":
      return abilitiesOf(card, "activated").length === 0;
    case "no repeated mana symbol": {
      const symbols = card.manaCost.split("{");
      return new Set(symbols).size < symbols.length;
    }
    case "different names":
      return earlier.some((other) => namesOf(other).some((name) => namesOf(card).includes(name)));
    case "a shared card type":
      return !card.types.some((type) => earlier.every((other) => isA(other, type)));
    case "extra cards":
      return false;
  }
}

/** Refuses a card that has no companion ability, or whose condition the player's starting deck doesn't meet. */
export function requireDeckAllows(game: Game, player: PlayerId, { name, faces }: CardDefinition): void {
  const [condition] = faces[0].abilities.flatMap((ability) => (ability.kind === "pregame" && ability.deck) || []);
  if (!condition) throw new Refusal(refusals.noCompanionAbility(name), "702.139a", "103.2b");
  const refuse = (why: string): never => {
    throw new Refusal(refusals.deckForbids(game.view, player, name, why), "702.139a", "103.2b", "702.139b");
  };
  const { view, cards } = startingDeck(game, player);
  if (condition.needs === "extra cards") {
    if (cards.some(({ object }) => object.commander)) refuse(refusals.commanderDeckSize());
    const least = MINIMUM_DECK_SIZE + (condition.count ?? 0);
    if (cards.length < least) refuse(refusals.tooFewCards(cards.length, least));
  }
  const earlier: Characteristics[] = [];
  for (const info of cards) {
    const query = view.query(contextOf(info));
    if (!query.matches(info, condition.among)) continue;
    if (offends(query, condition, info, earlier)) refuse(refusals.breaksCondition(info.characteristics.name));
    earlier.push(info.characteristics);
  }
}

/** 903.11a. */
export function requireCommanderAllows(game: Game, player: PlayerId, card: CardDefinition): void {
  if (commandersOf(game.state, player).length === 0) return;
  const identity = colorIdentity(game.state, player);
  if (identityOf(card.faces).some((color) => !identity.includes(color)))
    throw new Refusal(refusals.outsideColorIdentity(card.name), "903.11a");
  if (startingDeck(game, player).cards.some(({ object }) => object.card.name === card.name))
    throw new Refusal(refusals.sameNameInDeck(card.name), "903.11a");
}

/** The card stays outside the game. Its key is the next free id. */
export function revealCompanion(game: Game, player: PlayerId, card: CardDefinition): void {
  if (game.player(player).companion !== undefined)
    throw new Refusal(refusals.secondCompanion(game.view, player), "103.2b", "702.139a");
  requireDeckAllows(game, player, card);
  game.updatePlayer(player, { companion: createObject(game, { kind: "card", card, owner: player }) });
  game.log("event", "103.2b", () => story.revealsCompanion(game.view, player, card.name), {
    revealed: { player, names: [card.name] },
  });
}

/** The player's companion, while it is outside the game. */
export function waitingCompanion(view: GameView, player: PlayerId): ObjectInformation | undefined {
  const { companion } = playerAt(view.state, player);
  return companion === undefined ? undefined : currentInformation(view, companion);
}
