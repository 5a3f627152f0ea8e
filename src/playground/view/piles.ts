/** Arranges a zone's objects as a player would: crowds of the same thing in one pile, attachments on their hosts. */
import type { BoardView, ObjectView } from "../../scenario/report.ts";

export interface Pile {
  /** The object on top. */
  readonly index: number;
  readonly count: number;
}

/** Fewer than this many alike are laid out one by one. */
const LEAST_PILED = 4;

/** Objects whose keys are `apart` are never piled. */
export function pilesOf(
  zone: readonly number[],
  objects: readonly ObjectView[],
  apart?: Pick<ReadonlySet<number>, "has">,
): Pile[] {
  const alike = new Map<string, number[]>();
  const groups = zone.map((index): number[] => {
    const object = objects[index];
    const look = JSON.stringify({ ...object, layers: 0, key: object && apart?.has(object.key) ? object.key : -1 });
    const group = alike.get(look) ?? [];
    alike.set(look, group);
    group.push(index);
    return group;
  });
  return zone.flatMap((index, position): Pile[] => {
    const group = groups[position] ?? [];
    if (group.length < LEAST_PILED) return [{ index, count: 1 }];
    return group[0] === index ? [{ index, count: group.length }] : [];
  });
}

/** By the key of a permanent that lies on the table itself: all that is attached to it, directly or not. */
export function attachmentsOn(board: BoardView, objects: readonly ObjectView[]): Map<number, number[]> {
  const indexes = board.players.flatMap((player) => player.battlefield);
  const permanents = new Map(indexes.map((index) => [objects[index]?.key, objects[index]]));
  const hostOf = (object: ObjectView | undefined): ObjectView | undefined =>
    object?.attachedTo === undefined ? undefined : permanents.get(object.attachedTo);
  const attached = new Map<number, number[]>();
  for (const index of indexes) {
    let host = hostOf(objects[index]);
    for (let depth = 0; depth < 10 && hostOf(host); depth++) host = hostOf(host);
    // Things attached to each other in a ring have no host to lie on.
    if (host && !hostOf(host)) attached.set(host.key, [...(attached.get(host.key) ?? []), index]);
  }
  return attached;
}

/** By key, a number for each object that shares its name with another on the battlefield, on the stack or in a graveyard. */
export function twinsOn(board: BoardView, objects: readonly ObjectView[]): Map<number, number> {
  const zones = [
    board.players.flatMap(({ battlefield }) => battlefield),
    board.players.flatMap(({ graveyard }) => graveyard),
    board.stack,
  ];
  const groups = zones.flatMap((zone) => {
    const inOrder = zone.flatMap((index) => objects[index] ?? []).sort((first, second) => first.key - second.key);
    return [
      ...Map.groupBy(inOrder, ({ name, kind }) => `${name} ${kind === "triggered" || kind === "activated"}`).values(),
    ];
  });
  return new Map(
    groups.flatMap((group) => (group.length > 1 ? group.map(({ key }, at) => [key, at + 1] as const) : [])),
  );
}
