/** Plays a card for a script that doesn't know which card it is. */

import type { CardDefinition } from "../../cards/index.ts";
import type { Announcement, Card, Game, Player, Target } from "../api.ts";
import { mistake } from "../problem.ts";
import type { Seating } from "../seating.ts";
import type { AnyCard } from "./api.ts";
import { type Doing, doingOf } from "./deeds.ts";
import { type Need, type Needs, needsToCast } from "./needs.ts";
import { faceFor, printedCard } from "./printed.ts";

function supply({ handles, prepared }: Seating, player: Player, { targets, costs, modes, x }: Needs): Announcement {
  const opponent = handles.players.find((other) => other !== player) ?? player;
  const setUp = ({ name, zone, own, tapped }: Need): Target => {
    const owner = own ? player : opponent;
    return name === undefined ? owner : owner.put(zone, name, { tapped });
  };
  const [aims, payments] = [targets.map(setUp), costs.map(setUp)];
  prepared.unshift(...payments, ...aims);
  return { ...(aims.length > 0 && { targets: aims }), ...(modes && { modes }), ...(x && { x }) };
}

function bringAbout(game: Game, player: Player, name: string, { occasion, ability }: Doing, how: Announcement): Card {
  if (occasion === "enter") return player.put("battlefield", name, { asEffect: true });
  const isCast = occasion === "cast" || occasion === "enchant";
  const card = player.put(isCast ? "hand" : "battlefield", name);
  game.chooseFreely();
  if (isCast) player.cast(card, how);
  if (occasion === "activate") player.activate(card, { ...how, ability });
  if (occasion === "die") card.sacrifice();
  if (occasion === "land") player.play(player.put("hand", "Forest"));
  if (occasion === "attack" || occasion === "hit") player.attack(card);
  game.chooseFreely();
  if (occasion === "enchant") game.resolve();
  if (occasion === "hit") game.advanceTo("combat damage");
  if (occasion === "upkeep" || occasion === "end") game.advanceTo(occasion, player);
  return card;
}

export function anyCard(seating: Seating, game: Game, card: CardDefinition): AnyCard {
  const { namedCards } = seating;
  const unfit = (what: string): Error =>
    mistake(`${card.name} doesn't suit this game. Have the game's "fits" ask card.${what} first.`);
  return {
    ...printedCard(namedCards, card),
    prepare(player, way = {}): Announcement {
      const needs = needsToCast(namedCards, faceFor(card, way), way);
      if (!needs) throw unfit("canPrepare(...)");
      return { ...way, ...supply(seating, player, needs) };
    },
    setOff(player, deed): Card {
      const doing = doingOf(namedCards, card.faces[0], deed);
      if (!doing) throw unfit("can(...)");
      const played = bringAbout(game, player, card.name, doing, supply(seating, player, doing.needs));
      game.chooseFreely();
      return played;
    },
  };
}
