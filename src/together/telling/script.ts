/** Writes a played game as a scenario that reads like a player telling a judge what happened. */

import type { CardSource } from "../../cards/index.ts";
import { isPlayer, type PlayerId, type State } from "../../core/state.ts";
import type { Table } from "../../scenario/api.ts";
import { holds } from "../../scenario/holds.ts";
import { expect, expectIllegal } from "../../scenario/index.ts";
import { pieceOffered } from "../games/choices.ts";
import type { Trial } from "../games/contrast.ts";
import type { Fact } from "../games/facts.ts";
import { type Choice, type Deed, flipsIn, madeToken, type Played } from "../games/play.ts";
import {
  type Aim,
  ALICE,
  FULL_HAND,
  FULL_TABLE,
  MADE_TOKEN,
  type Move,
  nameOfRole,
  type Piece,
  playerName,
  type Staging,
  TOP_OF_STACK,
} from "../staging.ts";
import { claimsOf } from "./claims.ts";

/** The names that a script has already, and the words of the language that a card's name can end in. */
const TAKEN =
  "game alice bob carol dave scenario expect about class case catch return void switch break this default function null true false new in do if for with while try throw static public private package interface import export delete continue const let var enum super yield await else finally protected arguments eval".split(
    " ",
  );

function variablesFor(pieces: readonly Piece[]): Map<Aim, string> {
  const variables = new Map<Aim, string>();
  for (const piece of pieces) {
    const [head = ""] = nameOfRole(piece)
      .normalize("NFD")
      .toLowerCase()
      .split(/,| of | the /);
    const word =
      head
        .replace(/[^a-z ]/g, "")
        .trim()
        .split(" ")
        .at(-1) || "card";
    const stem = TAKEN.includes(word) ? `${word}Card` : word;
    const earlier = [...variables.values()].filter((name) => name.replace(/\d+$/, "") === stem).length;
    variables.set(piece.id, earlier > 0 ? `${stem}${earlier + 1}` : stem);
  }
  return variables;
}

export function playerCode(player: PlayerId): string {
  return playerName(player).toLowerCase();
}

function record(fields: Readonly<Record<string, string | number | boolean | undefined>>): string {
  const given = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [`${/^[a-z]+$/i.test(key) ? key : JSON.stringify(key)}: ${value}`],
  );
  return given.length > 0 ? `{ ${given.join(", ")} }` : "{}";
}

function call(callee: string, ...args: string[]): string {
  return `${callee}(${args.filter((arg) => arg !== "{}").join(", ")})`;
}

class Writer {
  readonly #variables: Map<Aim, string>;
  readonly #keys: Played["pieces"];
  readonly used = new Set<Aim>();

  constructor({ staging, pieces }: Played) {
    this.#variables = variablesFor(staging.pieces);
    this.#keys = pieces;
  }

  readonly code = (aim: Aim): string => {
    this.used.add(aim);
    if (typeof aim === "number") return playerCode(aim);
    return aim === TOP_OF_STACK ? "game.stack[0]" : (this.#variables.get(aim) ?? "");
  };

  #option(choice: Choice, index: number): string {
    const { options } = choice.question;
    const option = options[index];
    if (!option) return "";
    const { entity, value, label } = option;
    if (entity === undefined || typeof value === "boolean") return JSON.stringify(value ?? label);
    if (isPlayer(entity)) return playerCode(entity);
    const piece = pieceOffered(choice, option);
    const isUnique = options.filter((other) => pieceOffered(choice, other) === piece).length === 1;
    return piece && isUnique ? this.code(piece.id) : JSON.stringify(label);
  }

  answer(choice: Choice): string {
    const { question, reply } = choice;
    const answer = (): string => {
      if ("name" in reply) return JSON.stringify(reply.name);
      if (question.shape === "number") return String(reply[0]);
      const picks =
        question.shape === "divide"
          ? reply.flatMap((share, index) => (share > 0 ? [`[${this.#option(choice, index)}, ${share}]`] : []))
          : reply.map((index) => this.#option(choice, index));
      return question.shape === "one" ? picks.join("") : `[${picks.join(", ")}]`;
    };
    return `${playerCode(question.player)}.choose(${answer()}); // ${question.prompt.replace(/\s+/g, " ")}`;
  }

  put(piece: Piece): string {
    const { owner, zone, token, tapped, counters, attachedTo, buried, commander, faceDown, transformed } = piece;
    const options = record({
      faceDown,
      transformed,
      commander,
      position: buried ? '"bottom"' : undefined,
      token,
      tapped,
      counters: counters && record(counters),
      attachedTo: attachedTo === undefined ? undefined : this.code(attachedTo),
    });
    return call(`${playerCode(owner)}.put`, JSON.stringify(zone), JSON.stringify(nameOfRole(piece)), options);
  }

  #target(aim: Aim, state: State): string {
    const token = aim === MADE_TOKEN ? madeToken(state, this.#keys) : undefined;
    if (!token) return this.code(aim);
    return call(`${playerCode(token.controller)}.card`, JSON.stringify(token.card.faces[0].name), '"battlefield"');
  }

  /** The creatures that had to attack along with the one that was sent. */
  #company(leader: Aim, before: State, after: State): string[] {
    return before.zones.battlefield.flatMap((id) => {
      const { attacking, key = 0 } = after.objects[id] ?? {};
      const aim = this.#keys.get(key)?.id ?? MADE_TOKEN;
      return attacking === undefined || aim === leader ? [] : this.#target(aim, before);
    });
  }

  move(move: Move, { before, after, ability }: Pick<Deed, "before" | "after" | "ability">): string {
    switch (move.do) {
      case "resolve":
        return "game.resolve()";
      case "resolve all":
        return "game.resolveAll()";
      case "advance":
        return call(
          "game.advanceTo",
          JSON.stringify(move.step),
          ...(move.whose === undefined ? [] : [playerCode(move.whose)]),
        );
      case "attack":
        return call(
          `${playerCode(move.by)}.attack`,
          move.at ? `[${this.code(move.card)}, ${this.code(move.at)}]` : this.#target(move.card, before),
          ...this.#company(move.card, before, after),
        );
      case "block":
        return call(`${playerCode(move.by)}.block`, `[${this.code(move.card)}, ${this.code(move.attacker)}]`);
      default: {
        const { face, using, modes, x, paying, targets, helpers } = move;
        const options = record({
          ability,
          face: face && JSON.stringify(face),
          using: using && JSON.stringify(using),
          modes: modes && `[${modes.join(", ")}]`,
          x,
          paying: paying && record(paying),
          targets: targets && `[${targets.map((aim) => this.#target(aim, before)).join(", ")}]`,
          helpers: helpers && `[${helpers.map(this.code).join(", ")}]`,
        });
        return call(
          `${playerCode(move.by)}.${move.do === "turn face up" ? "turnFaceUp" : move.do}`,
          this.code(move.card),
          options,
        );
      }
    }
  }
}

/** The mana that the deed's spell or ability was paid for with. */
function manaSpentBy({ what, before, after }: Deed): string {
  const id =
    "card" in what && "by" in what ? after.zones.stack.find((one) => !before.zones.stack.includes(one)) : undefined;
  return (after.objects[id ?? -1]?.announced?.manaSpent ?? []).map((type) => `{${type}}`).join("");
}

/** With `exactMana`, each player is given just the mana that they spend, so that the script shows what things cost. */
function bodyOf(main: Trial, story: readonly Fact[], exactMana: boolean): string[] {
  const { staging, deeds, refused, end } = main.record.played;
  const writer = new Writer(main.record.played);
  const moves = deeds.flatMap((deed, at) => {
    const { what, choices, before, after } = deed;
    const isIdle =
      "do" in what &&
      what.do === "resolve all" &&
      at > staging.pieces.length &&
      before.zones.stack.length === 0 &&
      choices.length === 0 &&
      before.objects === after.objects;
    if ("id" in what || isIdle) return [];
    const mana = exactMana && "by" in what ? manaSpentBy(deed) : "";
    const payer = "by" in what ? playerCode(what.by) : "";
    const made = [`${writer.move(what, deed)};`, ...choices.map((choice) => writer.answer(choice))];
    const isTold = story.some(({ kind, about }) => kind === "cost" && "card" in what && about === what.card);
    const spent = isTold ? [`expect(${payer}.manaPool, "It costs all of that mana").toBe("");`] : [];
    return mana ? [`${payer}.addMana("${mana}");`, ...made, ...spent] : made;
  });
  const flips = Array.from({ length: flipsIn(main.record.played) }, () => `"${staging.flips}"`);
  const illegal = refused
    ? [
        `expectIllegal(() => ${writer.move(refused.move, { before: end, after: end, ability: refused.ability })}, "${refused.refusal.rule}");`,
      ]
    : [];
  const claims = refused ? [] : claimsOf(main, story, writer.code);
  const puts = deeds.flatMap(({ what, choices }) =>
    "id" in what ? [{ what, put: writer.put(what), answers: choices.map((choice) => writer.answer(choice)) }] : [],
  );
  return [
    ...(exactMana ? [] : ["game.supplyMana();"]),
    ...(staging.starter === ALICE ? [] : ['game.startAt("precombat main", bob);']),
    ...(staging.nearlyDead === undefined ? [] : [`${playerCode(staging.nearlyDead)}.life = ${staging.lifeLeft ?? 1};`]),
    ...(flips.length > 0 ? [`game.fixFlips(${flips.join(", ")});`] : []),
    ...(staging.rainbow === undefined ? [] : [`${playerCode(staging.rainbow)}.addMana("{W}{U}{B}{R}{G}");`]),
    ...(staging.decked === undefined ? [] : [`${playerCode(staging.decked)}.setLibrary([]);`]),
    ...(staging.laden === undefined
      ? []
      : [`for (let count = 0; count < ${FULL_HAND}; count += 1) ${playerCode(staging.laden)}.put("hand", "Wastes");`]),
    ...puts.flatMap(({ what, put, answers }) => [
      writer.used.has(what.id) ? `const ${writer.code(what.id)} = ${put};` : `${put};`,
      ...answers,
    ]),
    "",
    ...moves,
    ...illegal,
    ...claims,
  ];
}

const SEATS = ["game", "alice", "bob", "carol", "dave"];

function passes(body: readonly string[], { crowded }: Staging, cards: CardSource): boolean {
  const source = `"use strict";\nconst { ${SEATS.slice(0, crowded ? undefined : 3).join()} } = $table;\n${body.join("\n")}`;
  const play = (table: Table): void =>
    new Function("$table", "expect", "expectIllegal", source)(table, expect, expectIllegal);
  return holds(play, crowded ? { players: FULL_TABLE } : {}, cards);
}

/** Undefined if the scenario doesn't pass. */
export function scriptOf(main: Trial, story: readonly Fact[], cards: CardSource): string | undefined {
  const { staging, refused } = main.record.played;
  const body = (story.some(({ kind }) => kind === "cost") ? [true, false] : [false])
    .map((exactMana) => bodyOf(main, story, exactMana))
    .find((lines) => passes(lines, staging, cards));
  if (!body) return undefined;
  const uses = (pattern: RegExp): boolean => body.some((line) => pattern.test(line));
  const imports = [uses(/^expect\(/) && "expect", refused && "expectIllegal", "scenario"].filter(Boolean);
  const seats = SEATS.filter((seat) => uses(new RegExp(`\\b${seat}\\b`)));
  const about = staging.pieces
    .filter(({ asked }) => asked)
    .toSorted((first, second) => (first.id < second.id ? -1 : 1))
    .map((piece) => JSON.stringify(nameOfRole(piece)));
  return [
    `import { ${imports.join(", ")} } from "judgecall";`,
    "",
    `export const about = [${[...new Set(about)].join(", ")}];`,
    "",
    `export default scenario(({ ${seats.join(", ")} }) => {`,
    ...body.map((line) => line && `  ${line}`),
    staging.crowded ? `}, { players: ${FULL_TABLE} });` : "});",
    "",
  ].join("\n");
}
