/** What players may do with the cards in their hands before the game begins (103.5b, 103.6). */

import type { Effect, PregameAbility } from "../../cards/index.ts";
import { confirm, offer, pickOrder } from "../ask.ts";
import { abilitiesOf } from "../characteristics.ts";
import { resolutionContext } from "../context.ts";
import type { Game } from "../game.ts";
import { currentInformation, owned } from "../information.ts";
import { isActive } from "../players.ts";
import { contextOf, type ObjectId, type PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/start.ts";
import * as story from "../wording/story/start.ts";

const USES = {
  "start on battlefield": { rule: "103.6a", prompt: prompts.beginWith },
  "reveal from opening hand": { rule: "103.6b", prompt: prompts.revealFromOpeningHand },
  "act at mulligan": { rule: "103.5b", prompt: prompts.useBeforeMulligan },
} as const;

type Use = keyof typeof USES;
type Usable = PregameAbility & { readonly allows: Use };

const ONTO_BATTLEFIELD: readonly Effect[] = [{ do: "move", what: "self", to: "battlefield" }];

/** The card's ability that allows one of these uses, if the card is still in the hand and the player may use it. */
function usable(game: Game, player: PlayerId, id: ObjectId, uses: readonly Use[]): Usable | undefined {
  const info = currentInformation(game.view, id);
  return (info ? abilitiesOf(info.characteristics, "pregame") : [])
    .map(({ ability }) => ability)
    .filter((ability): ability is Usable => uses.some((use) => use === ability.allows))
    .find(({ notIfStarting }) => !notIfStarting || !isActive(game.state, player));
}

function wants(game: Game, player: PlayerId, id: ObjectId, uses: readonly Use[]): boolean {
  const ability = usable(game, player, id, uses);
  if (!ability) return false;
  const { rule, prompt } = USES[ability.allows];
  return confirm(game, { player, rule, prompt: () => prompt(nameOf(game.view, id)) });
}

function use(game: Game, player: PlayerId, id: ObjectId, uses: readonly Use[]): void {
  const [ability, info] = [usable(game, player, id, uses), currentInformation(game.view, id)];
  if (!ability || !info) return;
  game.log("action", USES[ability.allows].rule, () => story.usesFromHand(game.view, player, id));
  game.engine.perform(game, resolutionContext(game, contextOf(info)), ability.effects ?? ONTO_BATTLEFIELD);
}

/** 103.5b. A new hand may hold another such card. */
export function actBeforeDeclaring(game: Game, player: PlayerId): void {
  const uses = ["act at mulligan"] as const;
  for (;;) {
    const card = owned(game.state, player, "hand").find((id) => wants(game, player, id, uses));
    if (card === undefined) return;
    use(game, player, card, uses);
  }
}

/** 103.6. */
export function useOpeningHand(game: Game, player: PlayerId): void {
  const uses = ["start on battlefield", "reveal from opening hand"] as const;
  const chosen = owned(game.state, player, "hand").filter((id) => wants(game, player, id, uses));
  for (const id of pickOrder(game, { player, rule: "103.6", prompt: prompts.orderOpeningActions }, offer(game, chosen)))
    use(game, player, id, uses);
}
