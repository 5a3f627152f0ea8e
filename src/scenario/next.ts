/** What a reader can do next, each with the script line that does it. */

import { describeAbility } from "../cards/describe/index.ts";
import { STEPS, type Step } from "../cards/index.ts";
import { type Action, attacking, attempt, blocking, ENGINE } from "../core/actions.ts";
import { attackable, attackers, creaturesOf, groupsUpTo } from "../core/combat/participants.ts";
import { Game } from "../core/game.ts";
import { type LegalPlay, legalPlays } from "../core/legal.ts";
import { nameOf, namesIn, playersFrom, recall } from "../core/lens.ts";
import type { Question } from "../core/question.ts";
import { type Entity, isPlayer, type ObjectId, type PlayerId } from "../core/state.ts";
import { abilitiesOf } from "../core/traits.ts";
import { settle } from "../core/turn/priority.ts";
import { stepName } from "../core/turn/steps.ts";
import { newest } from "./handles.ts";
import { cardsIn, type Seating } from "./player.ts";
import type { MoveView, NextView, QuestionView } from "./report.ts";

/** A script expression for the object or player. */
function codeFor(seating: Seating, entity: Entity): string {
  const { session, handles } = seating;
  const { view, state } = session;
  const id = isPlayer(entity) ? entity : newest(state, recall(view, entity).object.key);
  const named = handles.names.get(handles.for(id));
  if (named) return named;
  if (isPlayer(id)) return nameOf(view, id).toLowerCase();
  const { object, traits } = recall(view, id);
  if (object.ability) return `game.stack[${state.zones.stack.toReversed().indexOf(id)}]`;
  if (object.zone === "outside" || !state.objects[id]) return JSON.stringify(nameOf(view, entity));
  const name = object.card.faces[0].name;
  const index = cardsIn(seating, traits.controller, object.zone)
    .filter((other) => other.object.card.faces[0].name === name || other.traits.name === name)
    .findIndex((other) => other.object.id === id);
  return `${codeFor(seating, traits.controller)}.card(${JSON.stringify(name)}, "${object.zone}"${index > 0 ? `, ${index}` : ""})`;
}

function questionView(seating: Seating, { player, prompt, shape, min, max, options }: Question): QuestionView {
  const { view } = seating.session;
  const open = options.filter(({ barred }) => !barred);
  const views = open.map(({ entity, value, label }) => {
    const unique = entity !== undefined && open.filter((other) => other.entity === entity).length === 1;
    const object = entity === undefined || isPlayer(entity) ? undefined : recall(view, entity).object.key;
    return {
      label,
      object,
      code: unique ? codeFor(seating, entity) : JSON.stringify(entity === undefined ? (value ?? label) : label),
    };
  });
  return { player, prompt, shape, min, max, options: views };
}

function playMove(seating: Seating, { player, seen, play }: LegalPlay): MoveView {
  const [who, card] = [codeFor(seating, player), codeFor(seating, seen.object.id)];
  const name = seen.traits.name || seen.object.card.faces[0].name;
  const common = { player, object: seen.object.key };
  if (play.kind === "activate") {
    const abilities = abilitiesOf(seen.traits, "activated");
    const held = abilities[play.ability ?? 0];
    const label = `${name}: ${held ? describeAbility(held.from ?? held.ability) : ""}`;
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
      label: `Use ${play.name} on ${name}`,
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

/** Every group when there are few creatures; otherwise each alone, and all together. */
function groupsOf<Item>(items: readonly Item[]): Item[][] {
  if (items.length > 4) return [...items.map((item) => [item]), [...items]];
  return groupsUpTo(items, items.length)
    .slice(1)
    .sort((first, second) => first.length - second.length);
}

function combatMoves(seating: Seating): MoveView[] {
  const { view, state } = seating.session;
  const { active, ahead, declaring } = state.turn;
  const legal = (action: Action): boolean => !attempt(state, action, []).refusal;
  const code = (entity: Entity): string => codeFor(seating, entity);
  const untapped = (player: PlayerId): ObjectId[] =>
    creaturesOf(view, player)
      .filter(({ object }) => !object.tapped)
      .map(({ object }) => object.id)
      .slice(0, 12);
  if (declaring === "blockers" || (!declaring && state.turn.step === "declare attackers")) {
    return playersFrom(state)
      .filter((player) => player !== active)
      .flatMap((player) =>
        groupsOf(
          untapped(player).flatMap((blocker) =>
            attackers(view)
              .slice(0, 6)
              .map(({ object }) => [blocker, object.id] as const),
          ),
        )
          .filter((blocks) => legal(blocking(player, () => blocks)))
          .map(
            (blocks): MoveView => ({
              kind: "block",
              player,
              object: blocks.length === 1 && blocks[0] ? recall(view, blocks[0][0]).object.key : undefined,
              label: `Block ${blocks.map(([blocker, attacker]) => `${nameOf(view, attacker)} with ${nameOf(view, blocker)}`).join(" and ")}`,
              code: `${code(player)}.block(${blocks.map(([blocker, attacker]) => `[${code(blocker)}, ${code(attacker)}]`).join(", ")});`,
            }),
          ),
      );
  }
  if ((declaring !== "attackers" && !ahead.includes("declare attackers")) || attackable(view, active).length === 0)
    return [];
  const canAttack = (ids: readonly ObjectId[]): boolean =>
    legal(attacking(active, () => ids.map((id) => [id, undefined])));
  const able = untapped(active).filter((id) => canAttack([id]));
  return [...new Map([...groupsOf(able), untapped(active)].map((ids) => [ids.join(), ids])).values()]
    .filter((ids) => ids.length > 0 && canAttack(ids))
    .map((ids) => ({
      kind: "attack",
      player: active,
      object: ids.length === 1 && ids[0] !== undefined ? recall(view, ids[0]).object.key : undefined,
      label: `Attack with ${namesIn(view, ids)}`,
      code: `${code(active)}.attack(${ids.map(code).join(", ")});`,
    }));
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
    label: `Go to ${nameOf(view, player)}'s ${stepName(step)}`,
    code: `game.advanceTo("${step}", ${codeFor(seating, player)});`,
  });
  const later = playersFrom(state, (active + 1) as PlayerId).flatMap((player) =>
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
  const { state, question } = attempt(session.state, settle, []);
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
      : legalPlays(new Game(state, ENGINE, [])).filter(({ seen }) => session.state.objects[seen.object.id]);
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
