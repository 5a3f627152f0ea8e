/** What a player has apart from cards, for a script to read and to set up. */

import type { PlayerMark } from "../cards/index.ts";
import { RING_ABILITIES } from "../cards/keywords/ring.ts";
import { UNDERCITY } from "../cards/keywords/undercity.ts";
import { foldName } from "../cards/names.ts";
import { creaturesOf } from "../core/combat/participants.ts";
import { designate, removeSpeed } from "../core/designations.ts";
import { dungeonOf, roomNames } from "../core/effects/dungeons.ts";
import { ringBearerOf, ringLevel, setRingBearer, setRingLevel } from "../core/effects/ring.ts";
import { createObject, removeObject } from "../core/events/zones.ts";
import type { Game } from "../core/game.ts";
import { currentOrLastKnown } from "../core/information.ts";
import { playerAt } from "../core/players.ts";
import { componentsOf, type PlayerId, type PlayerState } from "../core/state.ts";
import type { Card, Player } from "./api.ts";
import { settingCounters, settingUp } from "./changes.ts";
import { knownKeys, mistake, oneOf, text, trueOrFalse, wholeNumber } from "./problem.ts";
import type { Seating } from "./seating.ts";

type Status = Pick<
  Player,
  | "life"
  | "startingLife"
  | "poison"
  | "energy"
  | "speed"
  | "hasCitysBlessing"
  | "hasEnduringStory"
  | "ringLevel"
  | "ringBearer"
  | "dungeon"
  | "hasCompletedDungeon"
  | "commanderDamage"
  | "setCommanderDamage"
>;

const MAX_SPEED = 4;

function upTo(most: number, value: number, what: string): number {
  if (wholeNumber(value, what) > most) throw mistake(`${what} is at most ${most}, not ${value}.`);
  return value;
}

export function playerStatus({ session, handles, namedCards }: Seating, id: PlayerId): Status {
  const now = (): PlayerState => playerAt(session.state, id);
  const setUp = (change: (game: Game) => void, told: string): void =>
    session.act(settingUp(change, () => `${now().name} ${told}.`));
  const setMark = (mark: PlayerMark, held: boolean, told: string): void => {
    const marks = now().marks.filter((other) => other !== mark);
    if (trueOrFalse(held, `Whether a player has ${told}`)) marks.push(mark);
    setUp((game) => game.updatePlayer(id, { marks }), `has ${held ? "" : "not "}${told}`);
  };
  const setCounters = (kind: string, count: number): void =>
    session.act(settingCounters(id, kind, wholeNumber(count, "A number of counters")));
  const commanderKey = (card: Card): number => {
    const { object } = currentOrLastKnown(session.view, handles.object(card));
    const commander = componentsOf(object).find((component) => component.commander);
    if (commander) return commander.key;
    throw mistake(`${handles.nameOf(card)} isn't a commander. Put it with { commander: true }.`);
  };
  const leaveDungeon = (game: Game): void => {
    const old = dungeonOf(game, id);
    if (old) removeObject(game, old.id, game.view);
  };
  return {
    get life(): number {
      return now().life;
    },
    set life(life: number) {
      wholeNumber(life, "A life total", Number.MIN_SAFE_INTEGER);
      setUp((game) => game.updatePlayer(id, { life }), `is at ${life} life`);
    },
    get startingLife(): number {
      return now().startingLife;
    },
    get poison(): number {
      return now().counters.poison ?? 0;
    },
    set poison(count: number) {
      setCounters("poison", count);
    },
    get energy(): number {
      return now().counters.energy ?? 0;
    },
    set energy(count: number) {
      setCounters("energy", count);
    },
    get speed(): number {
      return now().speed;
    },
    set speed(speed: number) {
      upTo(MAX_SPEED, speed, "Speed");
      const change = (game: Game): void => {
        removeSpeed(game, id);
        while (game.player(id).speed < speed) designate(game, id, "speed");
      };
      setUp(change, speed === 0 ? "has no speed" : `has speed ${speed}`);
    },
    get hasCitysBlessing(): boolean {
      return now().marks.includes("city's blessing");
    },
    set hasCitysBlessing(held: boolean) {
      setMark("city's blessing", held, "received the city's blessing");
    },
    get hasEnduringStory(): boolean {
      return now().marks.includes("enduring story");
    },
    set hasEnduringStory(held: boolean) {
      setMark("enduring story", held, "received an enduring story");
    },
    get hasCompletedDungeon(): boolean {
      return now().marks.includes("completed a dungeon");
    },
    set hasCompletedDungeon(held: boolean) {
      setMark("completed a dungeon", held, "completed a dungeon");
    },
    get ringLevel(): number {
      return ringLevel(session.state, id);
    },
    set ringLevel(level: number) {
      upTo(RING_ABILITIES.length, level, "The Ring's level");
      setUp(
        (game) => setRingLevel(game, id, level),
        `has been tempted by the Ring ${level} time${level === 1 ? "" : "s"}`,
      );
    },
    get ringBearer(): Card | undefined {
      const bearer = ringBearerOf(session.state, id);
      return bearer === undefined ? undefined : (handles.for(bearer) as Card);
    },
    set ringBearer(card: Card | undefined) {
      const bearer = card === undefined ? undefined : handles.object(card);
      if (card && !creaturesOf(session.view, id).some(({ object }) => object.id === bearer))
        throw mistake(
          `${now().name}'s Ring-bearer must be a creature that they control. ${handles.nameOf(card)} isn't.`,
        );
      const change = (game: Game): void => {
        if (card && ringLevel(game.state, id) === 0) setRingLevel(game, id, 1);
        setRingBearer(game, id, bearer);
      };
      setUp(change, card ? `has ${handles.nameOf(card)} as their Ring-bearer` : "has no Ring-bearer");
    },
    get dungeon(): Player["dungeon"] {
      const dungeon = dungeonOf(session, id);
      return dungeon && { name: dungeon.card.name, room: String(dungeon.chosen.word) };
    },
    set dungeon(place: { readonly name: string; readonly room?: string } | undefined) {
      if (place === undefined) {
        setUp(leaveDungeon, "is in no dungeon");
        return;
      }
      if (typeof place !== "object") throw mistake('Give a dungeon and a room, as in { name: "...", room: "..." }.');
      knownKeys(place, ["name", "room"]);
      const name = text(place.name, "A dungeon's name");
      const card = foldName(name) === foldName(UNDERCITY.name) ? UNDERCITY : namedCards.find(name);
      if (card.layout !== "dungeon") throw mistake(`${card.name} isn't a dungeon.`);
      const rooms = roomNames(card.faces[0]);
      const word = oneOf(place.room ?? rooms[0] ?? "", rooms, `a room of ${card.name}`);
      const change = (game: Game): void => {
        leaveDungeon(game);
        createObject(game, { kind: "emblem", owner: id, zone: "command", card, chosen: { word } });
      };
      setUp(change, `is in ${word}, in ${card.name}`);
    },
    commanderDamage: (commander): number => now().commanderDamage[commanderKey(commander)] ?? 0,
    setCommanderDamage(commander, damage): void {
      const commanderDamage = { ...now().commanderDamage, [commanderKey(commander)]: wholeNumber(damage, "Damage") };
      setUp(
        (game) => game.updatePlayer(id, { commanderDamage }),
        `has been dealt ${damage} combat damage by ${handles.nameOf(commander)} in this game`,
      );
    },
  };
}
