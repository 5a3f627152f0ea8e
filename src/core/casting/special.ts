/** Special actions, which don't use the stack (116). */

import { describeCost } from "../../cards/describe/index.ts";
import type { Cost } from "../../cards/index.ts";
import { pickOne } from "../ask.ts";
import { abilitiesOf, isA, keywordsOf } from "../characteristics.ts";
import { addToTally, resolutionContext } from "../context.ts";
import { lockedDoors, unlocking } from "../doors.ts";
import { performEvents, simultaneously, zoneChange } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown, permanent } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectId, type PlayerId } from "../state.ts";
import { View } from "../view.ts";
import { nameOf } from "../wording/names.ts";
import { obstacleToBeginning } from "./allowed.ts";
import { chooseX } from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import { payPlainly } from "./pay.ts";
import { notSorceryTime, requireSorceryTime } from "./timing.ts";
import { type Permission, permissions, playableFaces } from "./ways.ts";

export function playLand(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  { face: named }: Announcement,
  given?: Permission,
): void {
  const info = currentInformation(game.view, card);
  const [name, who] = [nameOf(game.view, card), nameOf(game.view, player)];
  const faces = (info ? playableFaces(info) : []).filter(
    ([, face]) => isA(face, "land") && (!named || face.name.toLowerCase() === named.toLowerCase()),
  );
  if (!info || faces.length === 0)
    throw new Refusal(`${named ?? name} isn't a land, so it can't be played as one. Cast it instead.`, "305.1");
  // A permission that is only for spells lets no land be played, unless it names that very face.
  const leave = (face: number): Permission[] =>
    (given ? [given] : permissions(game, player, info, face)).filter(
      ({ spell }) => !spell || spell.filter.name === info.object.card.faces[face]?.name,
    );
  const open = faces.filter(([face]) => leave(face).length > 0);
  if (open.length === 0)
    throw new Refusal(`Nothing lets ${who} play ${name} from where it is (${info.object.zone}).`, "305.1");
  if (given && game.state.turn.active !== player)
    throw new Refusal(`It isn't ${who}'s turn, so they can't play a land.`, "305.3");
  if (!given)
    requireSorceryTime(notSorceryTime(game, player), "A land can be played", "305.1", "116.2a", "305.3", "505.6b");
  if (game.view.rulesOn(player, "can't play lands").length > 0)
    throw new Refusal(`An effect says that ${who} can't play lands.`, "101.2", "305.1");
  const allowed = 1 + sum(game.view.rulesOn(player, "extra lands").map(({ rule }) => rule.count));
  const { landsPlayed } = game.state.turn;
  if (landsPlayed >= allowed)
    throw new Refusal(`${who} has no land play left this turn.`, "305.2", "305.2b", "305.2a", "116.2a");
  const face = pickOne(
    game,
    { player, rule: "712.9", prompt: () => "Which face is played?" },
    open.map(([item, { name: value }]) => ({ item, value, label: value })),
  );
  const limited = leave(face ?? 0).map(({ tally, name: label = "" }) => ({ item: tally, value: label, label }));
  const used =
    limited.every(({ item }) => item) &&
    pickOne(game, { player, rule: "305.1", prompt: () => `Choose what lets ${name} be played.` }, limited);
  if (used) addToTally(game, used);
  game.updateTurn({ landsPlayed: landsPlayed + 1 });
  game.log("action", "305.1", () => `${who} plays ${info.object.card.faces[face ?? 0]?.name}.`);
  performEvents(game, [
    zoneChange(game, card, "battlefield", { how: "play", player, arriving: { controller: player, face } }),
  ]);
}

/** 116.2b: for a morph cost that it would have face up, or for its mana cost if it is a manifested creature card. */
export function turnFaceUp(game: Game, player: PlayerId, id: ObjectId, announcement: Announcement): void {
  const info = permanent(game.view, id);
  const name = nameOf(game.view, id);
  if (!info?.object.faceDown || info.characteristics.controller !== player)
    throw new Refusal(`${name} isn't a face-down permanent that ${nameOf(game.view, player)} controls.`, "116.2b");
  const { object } = info;
  const faceUp = currentOrLastKnown(
    View.of({
      ...game.state,
      objects: game.state.objects.with(id, { ...object, faceDown: undefined }),
      layerInputs: {},
    }),
    id,
  );
  const [front] = object.card.faces;
  const manifested =
    (object.faceDown === "manifest" || object.faceDown === "cloak") && isA(front, "creature") && front.manaCost !== "";
  const ways: { readonly using: string; readonly cost: Cost }[] = [
    ...(["morph", "megamorph", "disguise"] as const).flatMap((using) =>
      keywordsOf(faceUp.characteristics, using).map(({ cost = {} }) => ({ using, cost })),
    ),
    ...(manifested ? [{ using: "mana cost", cost: { mana: front.manaCost } }] : []),
  ].filter(({ using }) => !announcement.using || using === announcement.using);
  const way = pickOne(
    game,
    { player, rule: "116.2b", prompt: () => `Turn ${name} face up for which cost?` },
    ways.map((item) => ({ item, value: item.using, label: `${item.using} (${describeCost(item.cost)})` })),
  );
  if (!way)
    throw new Refusal(`${name} has no cost for which it can be turned face up.`, "702.37e", "701.40b", "116.2b");
  const x = chooseX(game, player, name, [way.cost], announcement.x);
  game.log("action", "116.2b", () => `${nameOf(game.view, player)} pays to turn ${name} face up (${way.using}).`);
  payPlainly(game, resolutionContext(game, { ...contextOf(info), x }), player, [way.cost]);
  simultaneously(game, () => {
    performEvents(game, [{ kind: "turn face up", object: id, player, x }]);
    if (way.using === "megamorph")
      performEvents(game, [
        { kind: "add counters", object: id, counter: "+1/+1", amount: 1, by: player, byEffect: true, rule: "702.37b" },
      ]);
  });
}

/** 709.5e. */
export function unlockDoor(game: Game, player: PlayerId, id: ObjectId, announcement: Announcement): void {
  const info = permanent(game.view, id);
  const [name, who] = [nameOf(game.view, id), nameOf(game.view, player)];
  const doors = (info?.characteristics.controller === player ? lockedDoors(game.state, info.object) : []).filter(
    ([, door]) => !announcement.face || door.name.toLowerCase() === announcement.face.toLowerCase(),
  );
  const options = doors.map((item) => ({ item, value: item[1].name, label: item[1].name }));
  const chosen = pickOne(game, { player, rule: "709.5e", prompt: () => "Choose a door to unlock." }, options);
  if (!info || !chosen) throw new Refusal(`${name} has no such locked door for ${who} to unlock.`, "709.5e", "116.2");
  requireSorceryTime(notSorceryTime(game, player), "A door can be unlocked", "709.5e", "116.2");
  const [index, door] = chosen;
  const cost = { mana: door.manaCost };
  const x = chooseX(game, player, door.name, [cost], announcement.x);
  game.log("action", "709.5e", () => `${who} unlocks ${door.name}, without the stack.`);
  payPlainly(game, resolutionContext(game, { ...contextOf(info), x }), player, [cost]);
  game.updateObject(id, { unlocked: [...(info.object.unlocked ?? []), index] });
  performEvents(
    game,
    unlocking(game.state, id, index, player).map((event) => ({ ...event, x })),
  );
}

/** Suspending, foretelling, plotting. */
export function takeSpecialAction(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  action: string,
  announcement: Announcement,
): void {
  const info = currentInformation(game.view, card);
  const name = nameOf(game.view, card);
  const special =
    info &&
    abilitiesOf(info.characteristics, "special").find(
      ({ ability }) => ability.name === action && ability.zone === info.object.zone,
    )?.ability;
  if (!info || !special || info.characteristics.controller !== player)
    throw new Refusal(`${nameOf(game.view, player)} can't ${action} ${name} from where it is.`, "116.2");
  const obstacle = special.timing === "as cast" ? obstacleToBeginning(game, player, info) : undefined;
  if (obstacle)
    throw new Refusal(
      `${name} can't be used with ${action} when it couldn't be cast. ${obstacle.message}`,
      "702.62c",
      "116.2",
      obstacle.rule,
    );
  if (special.timing === "sorcery")
    requireSorceryTime(notSorceryTime(game, player), `To ${action} ${name} is possible`, "116.2");
  if (special.timing === "your turn" && game.state.turn.active !== player)
    throw new Refusal(`A player can ${action} a card only during their own turn.`, "116.2");
  const context = resolutionContext(game, {
    ...contextOf(info),
    x: chooseX(game, player, name, [special.cost], announcement.x),
  });
  game.log("action", "116.2", () => `${nameOf(game.view, player)} uses ${action} on ${name}, without the stack.`);
  payPlainly(game, context, player, [special.cost]);
  game.engine.perform(game, context, special.effects);
  performEvents(game, [{ kind: "action", name: action, player }]);
}
