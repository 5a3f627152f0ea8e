import type { Thing } from "../../scenario/next/views.ts";
import type { BoardView, ObjectView } from "../../scenario/report.ts";
import { placesOn } from "../timeline.ts";
import { nameOf as nameOfObject } from "./Piece.tsx";
import { twinsOn } from "./piles.ts";

interface Names {
  readonly twins: ReadonlyMap<number, number>;
  nameOf(thing: Thing): string;
  twinOf(thing: Thing | undefined): string;
}

/** What the things on a board are called, with numbers for those that share a name. */
export function namesOn(board: BoardView | undefined, objects: readonly ObjectView[]): Names {
  const twins = board ? twinsOn(board, objects) : new Map<number, number>();
  const numbers = new Map([...twins].map(([key, number]) => [`object ${key}`, ` #${number}`]));
  const shown = [...(board ? placesOn(board).keys() : [])].flatMap((index) => objects[index] ?? []);
  const names = new Map([
    ...shown.map((object) => [`object ${object.key}`, nameOfObject(object)] as const),
    ...(board?.players ?? []).map(({ name }, seat) => [`player ${seat}`, name] as const),
  ]);
  const twinOf = (thing: Thing | undefined): string => numbers.get(thing ?? "") ?? "";
  return { twins, twinOf, nameOf: (thing): string => (names.get(thing) ?? "") + twinOf(thing) };
}
