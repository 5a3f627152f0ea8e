/** The start of a proof's game, with nothing in it that the rules have worked out. */
import { listed } from "../../core/wording/names.ts";
import { boardAt, placesOn, setupLength } from "../../playground/timeline.ts";
import type { BoardView, ObjectView, Report } from "../../scenario/report.ts";
import type { Printed, Puzzle } from "../question.ts";

/** Every face of the card that has this name, or none for a token. */
export type FacesOf = (name: string) => readonly Printed[];

export interface SetUp extends Pick<Puzzle, "board" | "objects" | "notes"> {
  /** How many steps it takes. */
  readonly length: number;
  readonly tokens: readonly Printed[];
}

/** The sentences of a set-up that say only what its board shows. */
const ON_THE_BOARD =
  /^\w+ (has .* (on the battlefield|in hand|in their graveyard|in exile|in the command zone)|is at )/;
const ON_TOP = /^(\w+) has (.+) on top of their library\.$/;
const MOST_PERMANENTS = 14;

export function objectsOn(board: BoardView, { objects }: Report): ObjectView[] {
  return [...placesOn(board).keys()].flatMap((index) => objects[index] ?? []);
}

function numberIn(stat: string | undefined): number | undefined {
  return stat !== undefined && /^-?\d+$/.test(stat) ? Number(stat) : undefined;
}

/** Undefined if an effect has changed it and there is no card to say what it was. */
function asPrinted(object: ObjectView, facesOf: FacesOf): ObjectView | undefined {
  const { remarks: _, paraphrased: __, ...rest } = object;
  const bare = { ...rest, text: [], layers: [] };
  if (object.faceDown) return { ...bare, typeLine: "", colors: [], power: undefined, toughness: undefined };
  const face = facesOf(object.name).find(({ name }) => name === object.name);
  if (!face) return object.layers.length > 1 ? undefined : bare;
  const colors = (["W", "U", "B", "R", "G"] as const).filter((color) => face.colors.includes(color));
  const [power, toughness] = [numberIn(face.power), numberIn(face.toughness)];
  const stats =
    power === undefined || toughness === undefined ? { power: undefined, toughness: undefined } : { power, toughness };
  return { ...bare, typeLine: face.typeLine, manaCost: face.manaCost, colors, ...stats };
}

function tokenFace({ name, manaCost, typeLine, colors, text, power, toughness }: ObjectView): Printed {
  const stats = { power: power?.toString(), toughness: toughness?.toString() };
  return { name, manaCost, typeLine, colors, text: text.join("\n"), ...stats };
}

/** Whether two effects ever meet in a layer where the newer one wins (613.7). */
function turnsOnTimestamps({ objects }: Report): boolean {
  return objects.some(({ layers }) =>
    layers.some(({ layer, source }, at) => {
      const earlier = layers[at - 1];
      return layer !== "7c" && earlier?.layer === layer && earlier.source !== source;
    }),
  );
}

/** One sentence for all the cards that were put on top of each library. */
function libraries(told: readonly string[]): string[] {
  const placed = told.map((text) => ON_TOP.exec(text)).filter((match) => match !== null);
  return [...Map.groupBy(placed, ([, player]) => player)].map(([player, cards]) => {
    const names = cards.map(([, , name]) => name).reverse();
    return `${player}'s library has ${names[0]} on top${names
      .slice(1)
      .map((name) => `, then ${name}`)
      .join("")}.`;
  });
}

/** Undefined if a board and a few sentences can't tell all of it. */
export function setUpOf(report: Report, source: string, facesOf: FacesOf): SetUp | undefined {
  const length = report.steps.slice(0, setupLength(report.steps)).findLastIndex(({ kind }) => kind === "setup") + 1;
  const whole = boardAt(report, length);
  if (!whole || length < 1 || /\bdefineCard\b|\bcommanderCasts\b/.test(source)) return undefined;
  // The notes tell what is in a library.
  const board = { ...whole, priority: undefined, players: whole.players.map((one) => ({ ...one, library: [] })) };
  const shown = objectsOn(board, report);
  const permanents = board.players.flatMap(({ battlefield }) => battlefield.flatMap((at) => report.objects[at] ?? []));
  const objects = shown.flatMap((object) => asPrinted(object, facesOf) ?? []);
  // A board marks only those new permanents that can't attack, so it doesn't say that a land or a hasty creature is new.
  const newcomers = source.match(/summoningSick(:| =) true/g)?.length ?? 0;
  const hidesNewcomer = newcomers > shown.filter(({ summoningSick }) => summoningSick).length;
  if (objects.length < shown.length || permanents.length > MOST_PERMANENTS || hidesNewcomer) return undefined;

  const indexes = [...placesOn(board).keys()];
  const renumbered = (zone: readonly number[]): number[] => zone.map((index) => indexes.indexOf(index));
  const players = board.players.map((player) => ({
    ...player,
    battlefield: renumbered(player.battlefield),
    hand: renumbered(player.hand),
    graveyard: renumbered(player.graveyard),
    exile: renumbered(player.exile),
    command: renumbered(player.command),
  }));
  const format = /\bformat: "([^"]+)"/.exec(source)?.[1];
  const arrivals = permanents.toSorted((first, second) => first.key - second.key).map(({ name }) => name);
  const told = report.steps.slice(0, length).map(({ text }) => text);
  const notes = [
    ...(format ? [`The format is ${format.replace(/\b\w/g, (letter) => letter.toUpperCase())}.`] : []),
    ...told.filter((text) => !ON_THE_BOARD.test(text) && !ON_TOP.test(text)),
    ...libraries(told),
    ...(arrivals.length > 1 && turnsOnTimestamps(report) ? [`From oldest to newest: ${listed(arrivals)}.`] : []),
  ];
  const tokens = shown.filter(({ name, faceDown }) => !faceDown && facesOf(name).length === 0).map(tokenFace);
  return { length, board: { ...board, players }, objects, notes, tokens };
}
