/** Picking things by touching them on the board: an answer, a target, attackers or blockers. */
import type { Aim, DeclarationView, QuestionView, Reason, Thing } from "../scenario/next/views.ts";
import type { Point } from "./script/views.ts";

type Pair = readonly [creature: Thing, against: Thing];

/** Picking what goes between `before` and `after` in a statement. */
export interface Gathering {
  readonly is: "gather";
  readonly prompt: string;
  readonly among: readonly Thing[];
  readonly before: string;
  readonly after: string;
  /** The things picked so far, when several can be picked. Without this list, the first touch completes the choice. */
  readonly picked?: readonly Thing[];
  /** A number that follows the thing picked, such as an amount of damage. */
  readonly amount?: number;
}

export type Picking =
  /** `picked` holds indexes of options, in the order picked. */
  | { readonly is: "answer"; readonly question: QuestionView; readonly picked: readonly number[] }
  | { readonly is: "aim"; readonly name: string; readonly aim: Aim }
  | Gathering
  /** `held` is the creature touched last, which the next attacker or defender touched is for. */
  | {
      readonly is: "declare";
      readonly declaration: DeclarationView;
      readonly pairs: readonly Pair[];
      readonly held?: Thing;
    };

/** How something that can be picked is shown. */
export interface Mark {
  readonly isPicked: boolean;
  readonly label?: string;
}

/** What a touch leads to. `code` is an answer while a question is open, and otherwise a statement. */
export interface Picked {
  readonly picking?: Picking;
  readonly code?: string;
  readonly refusal?: Reason;
}

export function codeOf({ players, table }: Point, thing: Thing): string | undefined {
  return (
    players.find((_, seat) => thing === `player ${seat}`) ??
    table.cards.find(({ key }) => thing === `object ${key}`)?.code
  );
}

export function pickOption(picking: Picking & { is: "answer" }, index: number): Picked {
  const { question, picked } = picking;
  const option = question.options[index];
  if (!option || option.obstacle) return { refusal: option?.obstacle };
  if (question.shape === "one") return { code: option.code };
  const toggled = picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index];
  return { picking: { ...picking, picked: toggled } };
}

export function pick(picking: Picking, thing: Thing, point: Point): Picked {
  const code = codeOf(point, thing);
  if (picking.is === "aim") return { code: code && picking.aim.before + code + picking.aim.after };
  if (picking.is === "declare") return declare(picking, thing);
  if (picking.is === "gather") {
    const { picked } = picking;
    if (!picked) return { code: code && gatheredLine(picking, [thing], point) };
    const others = picked.filter((other) => other !== thing);
    return { picking: { ...picking, picked: others.length < picked.length ? others : [...picked, thing] } };
  }
  const index = picking.question.options.findIndex((option) => option.thing === thing);
  // A thing that isn't an option is still given as the answer, so that the game explains why it is illegal.
  return index < 0 ? { code } : pickOption(picking, index);
}

export function gatheredLine({ before, after, amount }: Gathering, things: readonly Thing[], point: Point): string {
  return before + [...things.map((thing) => codeOf(point, thing)), amount ?? []].flat().join(", ") + after;
}

function declare(picking: Picking & { is: "declare" }, thing: Thing): Picked {
  const { declaration, pairs, held } = picking;
  const { kind, against, creatures } = declaration;
  const obstacle = (creature: Thing, opposed: Thing): Reason | undefined =>
    creatures.find((each) => each.thing === creature)?.obstacles[against.indexOf(opposed)] ?? undefined;

  if (against.includes(thing)) {
    if (held === undefined) return { refusal: { text: `First touch the creature that is to ${kind}.` } };
    const refusal = obstacle(held, thing);
    if (refusal) return { refusal };
    // An attacker attacks one thing, but some creatures can block several.
    const others = pairs.filter(([creature, opposed]) => creature !== held || (kind === "block" && opposed !== thing));
    const isUndone = kind === "block" && others.length < pairs.length;
    return { picking: { ...picking, pairs: isUndone ? others : [...others, [held, thing]] } };
  }
  if (!creatures.some((each) => each.thing === thing)) {
    const whose = kind === "attack" ? "attacking" : "defending";
    const text = `Only a creature that the ${whose} player controls can ${kind}.`;
    return { refusal: { text, rule: kind === "attack" ? "508.1a" : "509.1a" } };
  }
  const without = pairs.filter(([creature]) => creature !== thing);
  if (without.length < pairs.length) return { picking: { ...picking, pairs: without, held: undefined } };
  const open = against.filter((opposed) => !obstacle(thing, opposed));
  const [first] = open;
  if (first === undefined) return { refusal: against[0] && obstacle(thing, against[0]) };
  if (kind === "block" && against.length > 1) return { picking: { ...picking, held: thing } };
  const usual = open.find((opposed) => opposed === pairs.at(-1)?.[1]) ?? first;
  return { picking: { ...picking, pairs: [...pairs, [thing, usual]], held: thing } };
}

/** As if each creature that isn't attacking yet had been touched. Those that can't attack are passed over. */
export function withEveryAttacker(start: Picking & { is: "declare" }): Picking {
  const idle = start.declaration.creatures.filter(({ thing }) => !start.pairs.some(([creature]) => creature === thing));
  return idle.reduce((picking, { thing }) => {
    const next = declare(picking, thing).picking;
    return next?.is === "declare" ? next : picking;
  }, start);
}

/** The statement that makes the declaration. */
export function declarationLine({ declaration, pairs }: Picking & { is: "declare" }, point: Point): string {
  const { kind, player, against } = declaration;
  const parts = pairs.map(([creature, opposed]) =>
    kind === "attack" && against.length === 1
      ? codeOf(point, creature)
      : `[${codeOf(point, creature)}, ${codeOf(point, opposed)}]`,
  );
  return `${point.players[player]}.${kind}(${parts.join(", ")});`;
}

/** Undefined if nothing on the board can be picked. */
export function marksOf(picking: Picking, nameOf: (thing: Thing) => string): Map<Thing, Mark> | undefined {
  if (picking.is === "aim") return new Map([[picking.aim.target, { isPicked: false }]]);
  if (picking.is === "gather") {
    const { among, picked = [] } = picking;
    return new Map([...among, ...picked].map((thing) => [thing, { isPicked: picked.includes(thing) }]));
  }
  const marks = new Map<Thing, Mark>();
  if (picking.is === "answer") {
    const { question, picked } = picking;
    if (question.shape === "divide" || question.shape === "name") return undefined;
    for (const [index, { thing, obstacle }] of question.options.entries()) {
      const place = picked.indexOf(index) + 1;
      const label = place === 0 ? undefined : question.shape === "order" ? `number ${place}` : "picked";
      if (thing && !obstacle) marks.set(thing, { isPicked: place > 0, label });
    }
    return marks.size > 0 ? marks : undefined;
  }
  const { declaration, pairs, held } = picking;
  for (const { thing, obstacles } of declaration.creatures) {
    const opposed = pairs.flatMap(([creature, against]) => (creature === thing ? [nameOf(against)] : []));
    const label = opposed.length > 0 ? `${declaration.kind}s ${opposed.join(" and ")}` : undefined;
    const isAble = obstacles.length === 0 || obstacles.includes(null);
    if (isAble) marks.set(thing, { isPicked: opposed.length > 0 || thing === held, label });
  }
  if (held !== undefined && declaration.against.length > 1)
    for (const thing of declaration.against) marks.set(thing, { isPicked: false });
  return marks;
}

/**
 * The division of combat damage that gets most through: lethal damage to as many creatures as possible, the cheapest
 * first, and the rest to whatever lies beyond them. Any other division starts with the least for each.
 */
export function bestDivision({ options, min, max }: QuestionView): number[] {
  const shares = options.map(() => min);
  const creatures = [...options.entries()].flatMap(([index, { lethal }]) =>
    lethal === undefined ? [] : [{ index, lethal }],
  );
  if (creatures.length === 0) return shares;
  let left = max;
  let last = 0;
  for (const { index, lethal } of creatures.sort((first, second) => first.lethal - second.lethal)) {
    shares[index] = Math.min(left, lethal);
    left -= Math.min(left, lethal);
    last = index;
  }
  const rest = creatures.length < options.length ? creatures.length : last;
  return shares.with(rest, (shares[rest] ?? 0) + left);
}
