/** The properties of a card that a script can both read and set up. */

import type { ObjectMark } from "../cards/index.ts";
import { isPermanentCard } from "../core/characteristics.ts";
import { isDoubleFaced } from "../core/components.ts";
import { addChange } from "../core/effects/lasting.ts";
import type { Game } from "../core/game.ts";
import { playerAt } from "../core/players.ts";
import { HELD_ALL_ALONG } from "../core/setup.ts";
import { contextOf, type GameObject, type ObjectId, type PlayerId } from "../core/state.ts";
import { isSummoningSick } from "../core/summoning-sickness.ts";
import { listed } from "../core/wording/names.ts";
import type { Card, Player } from "./api.ts";
import { settingUp } from "./changes.ts";
import type { Handles } from "./handles.ts";
import type { PhysicalCard } from "./physical-card.ts";
import { listOf, mistake, oneOf, trueOrFalse, wholeNumber } from "./problem.ts";
import type { Session } from "./session.ts";

type Status = Pick<
  Card,
  | "controller"
  | "tapped"
  | "summoningSick"
  | "damage"
  | "faceDown"
  | "transformed"
  | "attachedTo"
  | "commander"
  | "commanderCasts"
  | "designations"
>;

/** The other designations come with an effect or another object, so only a card can give them. */
const PLAIN_MARKS: readonly ObjectMark[] = [
  "monstrous",
  "renowned",
  "saddled",
  "solved",
  "harnessed",
  "level 2",
  "level 3",
];

function marksFor(game: Game, { marks }: GameObject, designations: readonly string[]): GameObject["marks"] {
  const kept = Object.entries(marks).filter(([mark]) => designations.includes(mark));
  const added = designations
    .filter((word) => !Object.hasOwn(marks, word))
    .map((word) => oneOf(word, PLAIN_MARKS, "a designation that can be set up"))
    // A Class has the abilities of every level up to its own, and a Mount is saddled only until end of turn.
    .flatMap((mark): ObjectMark[] => (mark === "level 3" ? ["level 2", mark] : [mark]))
    .map((mark) => [mark, mark === "saddled" ? game.state.turn.number : 0]);
  return Object.fromEntries([...kept, ...added]);
}

export function setCommanderCasts(game: Game, owner: PlayerId, key: number, casts: number): void {
  game.updatePlayer(owner, { commanderCasts: { ...game.player(owner).commanderCasts, [key]: casts } });
}

export function cardStatus(session: Session, handles: Handles, card: PhysicalCard): Status {
  const setUp = (change: (game: Game) => void, told: string): void => {
    const { name } = card;
    session.act(settingUp(change, () => `${name} ${told}.`));
  };
  const update = (id: ObjectId, change: (game: Game) => Partial<GameObject>, told: string): void =>
    setUp((game) => game.updateObject(id, change(game)), told);
  const twoFaced = (): boolean => isDoubleFaced(card.now.object) && !card.now.object.components;
  return {
    get controller(): Player {
      return handles.player(card.now.characteristics.controller);
    },
    set controller(player: Player) {
      const [id, you] = [card.onBattlefield("change control"), handles.playerId(player)];
      const context = { ...contextOf(card.now), you };
      setUp(
        (game) => addChange(game, context, { fixed: [id] }, [{ change: "control", by: "you" }], "forever"),
        `is given to ${player.name}`,
      );
    },
    get tapped(): boolean {
      return card.now.object.tapped;
    },
    set tapped(tapped: boolean) {
      const told = trueOrFalse(tapped, "tapped") ? "is tapped" : "is untapped";
      update(card.onBattlefield("be tapped or untapped"), () => ({ tapped }), told);
    },
    get summoningSick(): boolean {
      return isSummoningSick(session.view, card.now, "attack");
    },
    set summoningSick(sick: boolean) {
      const told = trueOrFalse(sick, "summoningSick") ? "arrived this turn" : "has been there since before this turn";
      update(
        card.onBattlefield("be summoning sick"),
        (game) =>
          sick ? { controlledSince: game.timestamp(), arrivedOnTurn: game.state.turn.number } : HELD_ALL_ALONG,
        told,
      );
    },
    get damage(): number {
      return card.now.object.damage;
    },
    set damage(damage: number) {
      const told = `has ${wholeNumber(damage, "Damage")} damage marked on it`;
      update(card.onBattlefield("have damage marked on it"), () => ({ damage, deathtouched: false }), told);
    },
    get faceDown(): boolean {
      return card.now.object.faceDown !== undefined;
    },
    set faceDown(down: boolean) {
      const { object } = card.now;
      const exiled = object.zone === "exile";
      const id = exiled ? card.inGame("be turned over") : card.onBattlefield("be turned over");
      if (trueOrFalse(down, "faceDown") === (object.faceDown !== undefined)) return;
      if (!down && !exiled && !isPermanentCard(object.card.faces[0]))
        throw mistake(`${object.card.name} isn't a permanent card, so it can't be face up on the battlefield.`);
      if (object.components) throw mistake(`${card.name} has several cards. Turn it over with a spell or ability.`);
      const faceDown = down ? (exiled ? "hidden" : "morph") : undefined;
      update(
        id,
        (game) => ({ faceDown, face: 0, timestamp: game.timestamp() }),
        `is turned face ${down ? "down" : "up"}`,
      );
    },
    get transformed(): boolean {
      return twoFaced() && card.now.object.zone === "battlefield" && card.now.object.face === 1;
    },
    set transformed(back: boolean) {
      const [id, face] = [card.onBattlefield("be transformed"), Number(trueOrFalse(back, "transformed"))];
      const { object } = card.now;
      if (object.face === face) return;
      const other = object.card.faces[face];
      if (!twoFaced() || object.faceDown || !other || !isPermanentCard(other))
        throw mistake(`${card.name} has no other face that it could have up on the battlefield.`);
      update(id, (game) => ({ face, timestamp: game.timestamp() }), `is turned over to ${other.name}`);
    },
    get attachedTo(): Card | Player | undefined {
      const { attachedTo } = card.now.object;
      return attachedTo === undefined ? undefined : (handles.for(attachedTo) as Card | Player);
    },
    set attachedTo(host: Card | Player | undefined) {
      const attachedTo = host === undefined ? undefined : handles.entity(host);
      const told = host === undefined ? "is attached to nothing" : `is attached to ${handles.nameOf(host)}`;
      update(card.onBattlefield("be attached"), (game) => ({ attachedTo, timestamp: game.timestamp() }), told);
    },
    get commander(): boolean {
      return card.now.object.commander === true;
    },
    set commander(commander: boolean) {
      if (card.now.object.kind !== "card") throw mistake(`${card.name} isn't a card, so it can't be a commander.`);
      const told = trueOrFalse(commander, "commander") ? "is its owner's commander" : "isn't a commander";
      update(card.inGame("be a commander"), () => ({ commander, commanderStays: true }), told);
    },
    get commanderCasts(): number {
      return playerAt(session.state, card.now.object.owner).commanderCasts[card.key] ?? 0;
    },
    set commanderCasts(casts: number) {
      const { owner, commander } = card.now.object;
      if (!commander) throw mistake(`${card.name} isn't a commander. Set its commander property to true first.`);
      const times = `${wholeNumber(casts, "A number of casts")} time${casts === 1 ? "" : "s"}`;
      setUp((game) => setCommanderCasts(game, owner, card.key, casts), `has been cast from the command zone ${times}`);
    },
    get designations(): readonly string[] {
      return Object.keys(card.now.object.marks);
    },
    set designations(words: readonly string[]) {
      const told = listOf(words, "designations").length > 0 ? `is ${listed(words)}` : "has no designation";
      const { object } = card.now;
      update(card.onBattlefield("have a designation"), (game) => ({ marks: marksFor(game, object, words) }), told);
    },
  };
}
