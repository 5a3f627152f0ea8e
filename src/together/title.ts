/** Says what a staging has on the table and what is done in it. */

import { listed, stepName } from "../core/wording/names.ts";
import { pieceName } from "./record.ts";
import {
  type Aim,
  ALICE,
  BOB,
  type Move,
  nameOfRole,
  type Piece,
  pieceOf,
  piecesIn,
  playerName,
  type Staging,
} from "./staging.ts";

function aimName(staging: Staging, aim: Aim, by?: Aim): string {
  if (typeof aim === "number") return aim === by ? (aim === ALICE ? "herself" : "himself") : playerName(aim);
  const piece = pieceOf(staging, aim);
  if (!piece) return "the ability on the stack";
  const isCast = staging.moves.some((move) => move.do === "cast" && move.card === aim);
  const name =
    piece.asked && !isCast ? `${playerName(piece.owner)}'s ${nameOfRole(piece)}` : pieceName(piece, staging.pieces);
  const own = name.replace(`${typeof by === "number" ? playerName(by) : "Nobody"}'s `, by === ALICE ? "her " : "his ");
  return piece.zone === "graveyard" && !isCast ? `${own} in the graveyard` : own;
}

/** What the player does, to follow their name. */
export function deedWords(staging: Staging, move: Move): string {
  const piece = "card" in move ? pieceOf(staging, move.card) : undefined;
  if (!piece || !("card" in move)) return "";
  const name = nameOfRole(piece);
  if (move.do === "attack") return `attacks with ${name}`;
  if (move.do === "block") return `blocks with ${name}`;
  const { told, x, targets = [], by, using } = move;
  const from =
    move.do !== "activate" && !using && piece.zone !== "hand"
      ? ` from ${piece.zone === "exile" ? "" : "the "}${piece.zone}`
      : "";
  const aimed = targets.length > 0 ? ` targeting ${listed(targets.map((aim) => aimName(staging, aim, by)))}` : "";
  return `${told.replace("@", () => name)}${from}${x === undefined ? "" : ` with X = ${x}`}${aimed}`;
}

function doings(staging: Staging): string {
  let [text, last, waiting, active] = ["", undefined as Aim | undefined, false, staging.starter];
  for (const move of staging.moves) {
    if (move.do === "resolve all") waiting = false;
    if (move.do === "advance") active = move.whose ?? active;
    if (move.do === "advance" && move.told) {
      const whose = move.whose === undefined ? "the next" : `${playerName(move.whose)}'s`;
      [text, last] = [`${text}${text && ", then "}${whose} ${stepName(move.step)} begins`, undefined];
    }
    if (!("card" in move) || "again" in move) continue;
    const who = last === move.by ? "" : `${playerName(move.by)} `;
    const isOffTurn = text === "" && move.by === ALICE && active === BOB;
    const link = text === "" ? "" : waiting ? ", and in response " : move.do === "block" ? " and " : ", then ";
    text += `${link}${who}${deedWords(staging, move)}${isOffTurn ? " in Bob's turn" : ""}`;
    [last, waiting] = [move.by, move.do !== "attack" && move.do !== "block"];
  }
  return text;
}

function described(staging: Staging, pieces: readonly Piece[]): string {
  return listed(
    pieces.map((piece) => {
      const { attachedTo, counters = {}, token } = piece;
      const counts = Object.entries(counters).map(
        ([kind, count]) => `${count} ${kind} counter${count === 1 ? "" : "s"}`,
      );
      const host = attachedTo === undefined ? "" : ` on ${aimName(staging, attachedTo, piece.owner)}`;
      return `${token ? "a " : ""}${nameOfRole(piece)}${token ? " token" : ""}${counts.length > 0 ? ` with ${listed(counts)}` : ""}${host}`;
    }),
  );
}

function surroundings(staging: Staging): string[] {
  const named = [...staging.moves.flatMap(piecesIn), ...staging.pieces.flatMap(({ attachedTo }) => attachedTo ?? [])];
  const rest = staging.pieces.filter(
    ({ id, attachedTo, counters }) => !named.includes(id) || attachedTo !== undefined || counters,
  );
  return [ALICE, BOB].flatMap((player) => {
    const groups = Map.groupBy(
      rest.filter(({ owner }) => owner === player),
      ({ zone }) => zone,
    );
    const own = player === ALICE ? "her" : "his";
    const parts = [...groups].map(([zone, pieces]) => {
      if (zone === "battlefield") return `controls ${described(staging, pieces)}`;
      return `has ${described(staging, pieces)} ${zone === "exile" ? "in exile" : zone === "library" ? `on top of ${own} library` : `in ${own} ${zone}`}`;
    });
    return parts.length > 0 ? [`${playerName(player)} ${parts.join(" and ")}`] : [];
  });
}

export function titleOf(staging: Staging): string {
  const text = [doings(staging), surroundings(staging).join(", and ")].filter(Boolean).join(" while ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}
