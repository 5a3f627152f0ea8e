/** Announcing targets, and dividing an amount among them (601.2c, 601.2d). */

import type { Amount, Body, Mode, TargetSpec } from "../../cards/index.ts";
import { divide, offer, pickMany, pickOne } from "../ask.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { opponentsOf } from "../players.ts";
import { targetingObstacle } from "../protection.ts";
import { nonNegative, playersIn } from "../query/query.ts";
import { OnlyShieldedTargets, Refusal, Unsupported } from "../refusal.ts";
import type { Context, Entity, ObjectId, Part, PlayerId } from "../state.ts";
import { targetWanted, textBeingFollowed } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { recordAnnouncement } from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import {
  controllersOf,
  exceedsTotal,
  fitting,
  formsGroup,
  legalTargets,
  specsOf,
  stackContext,
  takenByModes,
} from "./targets.ts";

function bounds(game: Game, context: Context, spec: TargetSpec): [min: number, max: number] {
  const query = game.query(context);
  if (spec.if && !query.holds(spec.if)) return [0, 0];
  const count = spec.count === "any" ? Number.POSITIVE_INFINITY : nonNegative(query, spec.count ?? 1);
  const max = Math.min(count, spec.divide === undefined ? count : nonNegative(query, spec.divide));
  return [Math.min(max, spec.min ?? (spec.count === "any" ? 0 : count)), max];
}

function wrongTarget(game: Game, id: ObjectId, spec: TargetSpec, part: Part, entity: Entity): Refusal {
  const context = stackContext(game, id, part);
  const fits = fitting(game, context, spec).includes(entity);
  const why = fits ? refusals.alreadyTargeted() : refusals.targetMustBe(targetWanted(game.view, context, spec));
  return (
    (fits ? targetingObstacle(game.view, currentOrLastKnown(game.view, id), entity) : undefined) ??
    new Refusal(refusals.illegalTarget(game.view, id, entity, why), "601.2c", "115.1", "115.2", "115.3", "602.2b")
  );
}

/** 601.7a, 602.3a. */
function choosingOpponent(game: Game, { you }: Context, name: string): PlayerId {
  const asking = { player: you, rule: "601.7a", prompt: (): string => prompts.whichOpponentChooses(name) };
  return pickOne(game, asking, offer(game, opponentsOf(game.state, you))) ?? you;
}

/** `given` is the announced list, from which this use of "target" takes its share; `reserve` is what later uses need. */
function chooseFor(
  game: Game,
  id: ObjectId,
  spec: TargetSpec,
  part: Part,
  given: Entity[] | undefined,
  reserve: number,
  taken: readonly Entity[],
): Entity[] {
  const context = stackContext(game, id, part);
  const [min, max] = bounds(game, context, spec);
  if (max === 0) return [];
  const legal = legalTargets(game, id, spec, part).filter(
    (entity) => !taken.includes(entity) && !(spec.distinct && part.targets.flat().includes(entity)),
  );
  const chosen: Entity[] = [];
  for (let next = given?.[0]; given && next !== undefined && chosen.length < max; next = given[0]) {
    const fits = legal.includes(next) && !chosen.includes(next);
    if (chosen.length >= min && (given.length <= reserve || !fits)) break;
    if (!fits) throw wrongTarget(game, id, spec, part, next);
    chosen.push(...given.splice(0, 1));
  }
  const name = nameOf(game.view, id);
  const wanted = (): string => targetWanted(game.view, context, spec);
  if (chosen.length > 0 && chosen.length < min) throw new Refusal(refusals.tooFewTargets(name, wanted()), "601.2c");
  if (chosen.length === 0 && (!given || min > 0)) {
    const [shielded] = fitting(game, context, spec).filter((entity) => !legal.includes(entity) && entity !== id);
    if (legal.length < min) {
      const message = refusals.noLegalTarget(name, wanted());
      if (shielded === undefined) throw new Refusal(message, "601.2c");
      throw new OnlyShieldedTargets(message, wrongTarget(game, id, spec, part, shielded));
    }
    const explain = (answer: unknown): Refusal | undefined =>
      typeof answer === "number" ? wrongTarget(game, id, spec, part, answer as Entity) : undefined;
    if (spec.pickedBy === "chance") return game.shuffled(legal).slice(0, max);
    const [named = context.you] = playersIn(game.query(context), spec.pickedBy ?? "you");
    const player = spec.byOpponent ? choosingOpponent(game, context, name) : named;
    chosen.push(
      ...pickMany(
        game,
        {
          player,
          rule: "601.2c",
          topic: "target",
          explain,
          prompt: () => prompts.chooseTarget(name, wanted()),
          quote: () => textBeingFollowed(game.view, context, part.mode),
        },
        offer(game, legal),
        min,
        max,
      ),
    );
  }
  if (exceedsTotal(game, context, spec, chosen)) throw new Refusal(refusals.totalPowerTooGreat(spec), "601.2c");
  if (spec.group && !formsGroup(game, spec.group, chosen))
    throw new Refusal(refusals.targetsMustFormGroup(spec.group), "601.2c");
  return chosen;
}

function divided(game: Game, id: ObjectId, part: Part, amount: Amount, targets: readonly Entity[]): Part {
  const context = stackContext(game, id, part);
  const total = nonNegative(game.query(context), amount);
  const prompt = (): string => prompts.divideAmongTargets(game.view, total, id);
  const shares = divide(
    game,
    { player: context.you, rule: "601.2d", topic: "division among targets", prompt },
    offer(game, targets),
    total,
    1,
  );
  return { ...part, division: Object.fromEntries(targets.map((entity, index) => [entity, shares[index] ?? 0])) };
}

export function announceTargets(
  game: Game,
  id: ObjectId,
  body: Body,
  modes: readonly number[],
  announcement: Announcement,
  added: readonly Mode[] = [],
): void {
  const given = announcement.targets && [...announcement.targets];
  const empty: Part[] = [
    { targets: [] },
    ...modes.map((mode) => ({ mode, targets: [] })),
    ...added.map((text) => ({ added: text, targets: [] })),
  ];
  const least = (spec: TargetSpec): number => (spec.byOpponent ? 0 : bounds(game, stackContext(game, id), spec)[0]);
  let reserve = empty.flatMap((part) => specsOf(body, part)).reduce((total, spec) => total + least(spec), 0);
  let last: [TargetSpec, Part] | undefined;
  const parts: Part[] = [];
  for (const start of empty) {
    const taken = takenByModes(body, parts);
    let part = start;
    for (const spec of specsOf(body, start)) {
      reserve -= least(spec);
      // 601.7b: the controller chooses first, which the order of the text must allow.
      if (last?.[0].byOpponent && !spec.byOpponent) throw new Unsupported(refusals.opponentTargetsFirst());
      last = [spec, part];
      const chosen = chooseFor(game, id, spec, part, spec.byOpponent ? undefined : given, reserve, taken);
      if (spec.group === "one for each player")
        part = { ...part, chosenFor: { ...part.chosenFor, [part.targets.length]: controllersOf(game, chosen) } };
      part = { ...part, targets: [...part.targets, chosen] };
      if (spec.divide !== undefined && chosen.length > 0) part = divided(game, id, part, spec.divide, chosen);
    }
    parts.push(part);
  }
  const [extra] = given ?? [];
  if (extra !== undefined) {
    const unfit =
      last && !legalTargets(game, id, ...last).includes(extra) ? wrongTarget(game, id, ...last, extra) : undefined;
    throw unfit ?? new Refusal(refusals.tooManyTargets(game.view, last, id, extra), "601.2c", "115.3");
  }
  recordAnnouncement(game, id, { parts });
}
