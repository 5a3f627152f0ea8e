/** What a reader can do next, each with the script line that does it. */

import { describeAbility } from "../cards/describe/index.ts";
import { STEPS, type Step } from "../cards/index.ts";
import { attempt, ENGINE } from "../core/actions.ts";
import { abilitiesOf } from "../core/characteristics.ts";
import { attackObstacle } from "../core/combat/attack.ts";
import { blockObstacle, defendingPlayers } from "../core/combat/block.ts";
import { attackable, attackers, creaturesOfTeam } from "../core/combat/participants.ts";
import { Game } from "../core/game.ts";
import { currentOrLastKnown } from "../core/information.ts";
import { type LegalPlay, legalPlays } from "../core/legal.ts";
import { playersFrom, primaryOf } from "../core/players.ts";
import type { Question } from "../core/question.ts";
import { type Entity, isPlayer, type ObjectId, type ObjectInformation, type PlayerId } from "../core/state.ts";
import { reachPriority } from "../core/turn/priority.ts";
import { nameOf, stepName, teamName } from "../core/wording/names.ts";
import { newest } from "./handles.ts";
import type { MoveView, NextView, QuestionView } from "./report.ts";
import { cardsIn, type Seating } from "./seating.ts";

/** A script expression for the object or player. */
function codeFor(seating: Seating, entity: Entity): string {
  const { session, handles } = seating;
  const { view, state } = session;
  const id = isPlayer(entity) ? entity : newest(state, currentOrLastKnown(view, entity).object.key);
  const named = handles.names.get(handles.for(id));
  if (named) return named;
  if (isPlayer(id)) return nameOf(view, id).toLowerCase();
  const { object, characteristics } = currentOrLastKnown(view, id);
  if (object.ability) return `game.stack[${state.zones.stack.toReversed().indexOf(id)}]`;
  if (object.zone === "outside" || !state.objects[id]) return JSON.stringify(nameOf(view, entity));
  const name = object.card.faces[0].name;
  const index = cardsIn(seating, characteristics.controller, object.zone)
    .filter((other) => other.object.card.faces[0].name === name || other.characteristics.name === name)
    .findIndex((other) => other.object.id === id);
  return `${codeFor(seating, characteristics.controller)}.card(${JSON.stringify(name)}, "${object.zone}"${index > 0 ? `, ${index}` : ""})`;
}

function questionView(seating: Seating, { player, prompt, shape, min, max, options }: Question): QuestionView {
  const { view } = seating.session;
  const open = options.filter(({ barred }) => !barred);
  const views = open.map(({ entity, value, label }) => {
    const unique = entity !== undefined && open.filter((other) => other.entity === entity).length === 1;
    const object = entity === undefined || isPlayer(entity) ? undefined : currentOrLastKnown(view, entity).object.key;
    return {
      label,
      object,
      code: unique ? codeFor(seating, entity) : JSON.stringify(entity === undefined ? (value ?? label) : label),
    };
  });
  return { player, prompt, shape, min, max, options: views };
}

function playMove(seating: Seating, { player, info, play }: LegalPlay): MoveView {
  const [who, card] = [codeFor(seating, player), codeFor(seating, info.object.id)];
  const name = info.characteristics.name || info.object.card.faces[0].name;
  const common = { player, object: info.object.key };
  if (play.kind === "activate") {
    const abilities = abilitiesOf(info.characteristics, "activated");
    const instance = abilities[play.ability ?? 0];
    const label = `${name}: ${instance ? describeAbility(instance.from ?? instance.ability) : ""}`;
    return {
      ...common,
      kind: "activate",
      label,
      code: `${who}.activate(${card}${abilities.length > 1 ? `, { ability: ${play.ability} }` : ""});`,
    };
  }
  if (play.kind === "special")
    return {
      ...common,
      kind: "special",
      label: play.name === "companion" ? `Pay {3} to put ${name} into hand` : `Use ${play.name} on ${name}`,
      code: `${who}.use(${card}, ${JSON.stringify(play.name)});`,
    };
  if (play.kind === "turn face up")
    return { ...common, kind: "special", label: `Turn ${name} face up`, code: `${who}.turnFaceUp(${card});` };
  return {
    ...common,
    kind: play.kind,
    label: `${play.kind === "cast" ? "Cast" : "Play"} ${name}`,
    code: `${who}.${play.kind}(${card});`,
  };
}

/** One move for each creature that can attack, or each pair that can block. Only a whole declaration is legal or not. */
function combatMoves(seating: Seating): MoveView[] {
  const { view, state } = seating.session;
  const { active, ahead, declaring } = state.turn;
  const code = (entity: Entity): string => codeFor(seating, entity);
  const move = (kind: "attack" | "block", player: PlayerId, label: string, argument: string): MoveView => ({
    kind,
    player,
    label,
    argument,
    code: `${code(player)}.${kind}(${argument});`,
  });
  const idsOf = (creatures: readonly ObjectInformation[]): ObjectId[] => creatures.map(({ object }) => object.id);
  if (declaring === "blockers" || (!declaring && state.turn.step === "declare attackers")) {
    const attacking = idsOf(attackers(view));
    return defendingPlayers(view).flatMap((player) =>
      idsOf(creaturesOfTeam(view, player)).flatMap((blocker) =>
        attacking
          .filter((attacker) => !blockObstacle(view, player, [blocker, attacker]))
          .map((attacker) =>
            move(
              "block",
              player,
              `${nameOf(view, attacker)} with ${nameOf(view, blocker)}`,
              `[${code(blocker)}, ${code(attacker)}]`,
            ),
          ),
      ),
    );
  }
  if (declaring !== "attackers" && !ahead.includes("declare attackers")) return [];
  const defenders = attackable(view, active);
  return idsOf(creaturesOfTeam(view, active))
    .filter((id) => defenders.some((attacked) => !attackObstacle(view, [id, attacked])))
    .map((id) => move("attack", active, nameOf(view, id), code(id)));
}

function advanceMoves(seating: Seating): MoveView[] {
  const { view, state } = seating.session;
  const { active, ahead, anyAttackers } = state.turn;
  const stops: readonly Step[] = [
    "upkeep",
    "draw",
    "precombat main",
    "beginning of combat",
    "end of combat",
    "postcombat main",
    "end",
    ...(anyAttackers ? (["declare blockers", "combat damage"] as const) : []),
  ];
  const move = (step: Step, player: PlayerId): MoveView => ({
    kind: "advance",
    label: `Go to ${teamName(view, player)}'s ${stepName(step)}`,
    code: `game.advanceTo("${step}", ${codeFor(seating, player)});`,
  });
  const later = playersFrom(state, (active + 1) as PlayerId)
    .filter((player) => player === primaryOf(state, player))
    .flatMap((player) =>
      STEPS.filter(
        (step) => (step === "upkeep" || step === "precombat main") && (player !== active || !ahead.includes(step)),
      ).map((step) => move(step, player)),
    );
  return [...[...new Set(ahead)].filter((step) => stops.includes(step)).map((step) => move(step, active)), ...later];
}

export function nextView(seating: Seating, withPlays: boolean): NextView {
  const { session } = seating;
  const players = session.state.players.map((_, player) => codeFor(seating, player as PlayerId));
  if (session.pending) return { players, moves: [], question: questionView(seating, session.pending.question) };
  // State-based actions and triggers that a set-up has left waiting come before any play.
  const { state, question } = attempt(session.state, reachPriority(), []);
  if (state.result) return { players, moves: [] };
  const unsettled = question !== undefined || state.zones.battlefield.length !== session.state.zones.battlefield.length;
  const top = state.zones.stack.at(-1);
  const resolving: MoveView[] = [
    ...(top !== undefined
      ? [
          {
            kind: "resolve",
            label: `Resolve ${nameOf(new Game(state, ENGINE, []).view, top)}`,
            code: "game.resolve();",
          } as const,
        ]
      : []),
    ...(state.zones.stack.length > 1 || (unsettled && top === undefined)
      ? [
          {
            kind: "resolve",
            label: top === undefined ? "Check state-based actions" : "Resolve everything",
            code: "game.resolveAll();",
          } as const,
        ]
      : []),
  ];
  const plays =
    question || !withPlays
      ? []
      : legalPlays(new Game(state, ENGINE, [])).filter(({ info }) => session.state.objects[info.object.id]);
  return {
    players,
    moves: [
      ...resolving,
      ...plays.map((play) => playMove(seating, play)),
      ...(withPlays ? combatMoves(seating) : []),
      ...advanceMoves(seating),
    ],
  };
}
