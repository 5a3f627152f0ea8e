/** Tells a finding in a few sentences, each built from a game that was played. */

import { objectsIn } from "../core/information.ts";
import { LAYER_RULES } from "../scenario/explain/layers.ts";
import { MOST_ROUNDS } from "./choices.ts";
import type { Contrast, Difference } from "./contrast.ts";
import type { Fact } from "./facts.ts";
import type { Finding } from "./finding.ts";
import type { Fork } from "./forks.ts";
import { pieceName } from "./record.ts";
import { type Move, playerName, type Staging } from "./staging.ts";
import { deedWords } from "./title.ts";
import { layerSteps } from "./traits.ts";

const MOST_CLAUSES = { story: 8, contrast: 3 } as const;
const MOST_REASONS = 2;
const MOST_RULES = 5;

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function joined(parts: readonly string[]): string {
  const isLong = parts.some((part) => part.includes(" and "));
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}${isLong ? "," : ""} and ${parts.at(-1)}`;
}

/** Facts in a row about the same thing share its name. */
function clauses(facts: readonly Fact[]): string[] {
  const runs: Fact[][] = [];
  for (const fact of facts) {
    const run = runs.at(-1);
    if (run?.[0]?.subject === fact.subject) run.push(fact);
    else runs.push([fact]);
  }
  return runs.map((run) => `${run[0]?.subject} ${joined(run.map(({ says }) => says))}`);
}

/** A near miss is a sentence of its own. The other facts go three to a sentence. */
function sentences(facts: readonly Fact[]): string[] {
  const miss = facts.findIndex(({ kind }) => kind === "near miss");
  if (miss >= 0)
    return [...sentences(facts.slice(0, miss)), facts[miss]?.says ?? "", ...sentences(facts.slice(miss + 1))];
  const all = clauses(facts);
  const size = all.length === 4 ? 2 : 3;
  return all.flatMap((_, at) =>
    at % size === 0
      ? [
          `${capitalized(all.slice(at, at + size).reduce((text, part, index, some) => `${text}, ${index === some.length - 1 ? "and " : ""}${part}`))}.`,
        ]
      : [],
  );
}

/** The most important few, in the order in which they happened. Alike things happening to several props count once. */
function chosen(facts: readonly Fact[], most: number, importance: (fact: Fact) => number): Fact[] {
  const ranked = facts.filter((fact) => importance(fact) > 0).toSorted((a, b) => importance(b) - importance(a));
  const distinct = ranked.filter((fact, at) => ranked.slice(0, at).filter(({ says }) => says === fact.says).length < 2);
  const kept = distinct.slice(0, most);
  return facts.filter((fact) => kept.includes(fact));
}

function isAsked({ pieces }: Staging, id: string): boolean {
  return pieces.some((piece) => piece.asked && piece.id === id);
}

/** The facts that the story of the game is made of. */
export function storyOf({ main, contrasts, direct }: Finding): Fact[] {
  const { staging } = main.record.played;
  const joint = contrasts.flatMap((contrast) => contrast.joint);
  const touched = new Set([
    ...joint.flatMap(({ here, there }) => (here ?? there)?.about ?? []),
    ...staging.moves.flatMap((move) => ("targets" in move && move.targets) || []),
  ]);
  const hasDied = (id: string): boolean =>
    joint.some(({ there }) => there?.about === id && there.kind === "move" && !there.quiet);
  return chosen(main.facts, MOST_CLAUSES.story, (fact) => {
    const { kind, quiet, about, by, says } = fact;
    const difference = joint.find(({ here }) => here === fact);
    const bonus = isAsked(staging, about) ? 0.5 : 0;
    if (kind === "result") return 9;
    if (kind === "near miss")
      return difference || staging.pieces.some((piece) => piece.asked && says.includes(piece.card.faces[0].name))
        ? difference
          ? 5
          : 1.5
        : 0;
    if (difference && !quiet) return 5 + bonus;
    if (
      difference &&
      (kind === "cost" || kind === "activate" || hasDied(about) || (kind === "traits" && difference.there))
    )
      return 5;
    if (direct.includes(fact)) return 4;
    if (quiet)
      return kind === "move" && isAsked(staging, about) && touched.has(about) && about !== staging.actor ? 2 : 0;
    return 1 + bonus + (by.some((id) => isAsked(staging, id)) ? 1 : 0) + (touched.has(about) ? 1 : 0);
  });
}

/** What is so in the other game, or else what doesn't happen in it. */
function otherwise(all: readonly Difference[], skip?: string): string | undefined {
  const theirs = all.flatMap(({ here, there }) => {
    if (!there || there.kind === "near miss" || (there.about === skip && there.kind === "traits")) return [];
    const isWorthIt =
      !there.quiet || there.kind === "cost" || there.kind === "activate" || (there.kind === "traits" && here);
    return isWorthIt ? [there] : [];
  });
  const told = chosen(
    theirs.toSorted((a, b) => a.at - b.at),
    MOST_CLAUSES.contrast,
    ({ key, kind }) => (kind === "result" ? 3 : all.some((one) => one.key === key && one.here) ? 2 : 1),
  );
  return told.length > 0
    ? joined(
        clauses(
          told.map((fact) =>
            fact.kind === "activate" && fact.amount === 1 ? { ...fact, says: `${fact.says} only once` } : fact,
          ),
        ),
      )
    : undefined;
}

/** "Alice can't cast X", from the words for her doing it. */
function ability(staging: Staging, move: Move, can: "can" | "can't"): string {
  return "by" in move ? `${playerName(move.by)} ${can} ${deedWords(staging, move).replace(/^(\w+)s\b/, "$1")}` : "";
}

function contrastSentence(
  { other, absent, joint, allows, forbids, control }: Contrast,
  staging: Staging,
  story: readonly Fact[],
): string[] {
  const name = pieceName(other, staging.pieces);
  const lacking = absent ? name : `${name}'s text`;
  if (forbids) return [`It is legal without ${lacking}.`];
  if (allows) return [`Without ${lacking} that is illegal: ${control.record.played.refused?.refusal.message}`];
  const isMoved = staging.moves.some((move) => "card" in move && move.card === other.id);
  const instead = otherwise(joint, other.id);
  if (instead) return [`Without ${lacking}, ${instead}.`];
  const isObvious = isMoved || story.some(({ subject, says }) => subject === name || says.includes(name));
  return isObvious || !story.some((fact) => joint.some(({ here }) => here === fact))
    ? []
    : [`${name} makes the difference.`];
}

function forkSentences(forks: readonly Fork[]): string[] {
  const told = forks.flatMap((fork) => {
    const instead = otherwise(fork.differences);
    return instead ? [{ fork, instead }] : [];
  });
  const [first] = told.toSorted((a, b) => Number(b.fork.made !== undefined) - Number(a.fork.made !== undefined));
  if (first)
    return [...(first.fork.made ? [first.fork.made] : []), `If ${first.fork.otherwise} instead, ${first.instead}.`];
  const same = forks.find(({ differences, made, rule }) => differences.length === 0 && !made && rule === "613.7");
  return same ? ["It is the same whichever arrived first."] : [];
}

function stoppedLoop({ main }: Finding): string[] {
  const last = main.record.played.deeds
    .flatMap(({ choices }) => choices)
    .find(({ repeats, question }) => repeats === MOST_ROUNDS && question.options[0]?.value === true);
  return last
    ? [`It stops only because ${playerName(last.question.player)} then says no to “${last.question.prompt}”`]
    : [];
}

export interface Outcome {
  readonly outcome: string;
  readonly rules: readonly string[];
}

/** `alike` are the findings that were merged into this one. */
export function outcomeOf(finding: Finding, forks: readonly Fork[], alike: readonly Finding[]): Outcome {
  const { main, contrasts, reasons } = finding;
  const { staging, refused, steps } = main.record.played;
  const story = storyOf(finding);
  const allowed = contrasts.flatMap(({ allows }) => (allows ? [`${ability(staging, allows, "can")}.`] : []));
  const isRefusedAlike = ({ main: { record } }: Finding): boolean =>
    record.played.refused?.refusal.message === refused?.refusal.message &&
    record.played.staging.actor === staging.actor;
  const alsoRefused = alike.filter(isRefusedAlike).flatMap(
    ({
      main: {
        record: { played },
      },
    }) => {
      const move = played.refused?.move;
      return move &&
        refused &&
        "told" in move &&
        "told" in refused.move &&
        move.told !== refused.move.told &&
        "card" in move &&
        move.card === staging.actor &&
        played.staging.moves.indexOf(move) === 0
        ? [ability(played.staging, move, "can't")]
        : [];
    },
  );
  const refusal = refused
    ? [
        `${ability(staging, refused.move, "can't")}.`,
        refused.refusal.message,
        ...[...new Set(alsoRefused)].slice(0, 1).map((words) => `Likewise, ${words}.`),
      ]
    : [];
  const explained = reasons.slice(0, MOST_REASONS);
  const text = [
    ...allowed.slice(0, 1),
    ...sentences(story),
    ...refusal,
    ...stoppedLoop(finding),
    ...explained.map(({ text: words }) => capitalized(words)),
    ...contrasts.flatMap((contrast) => contrastSentence(contrast, staging, story)),
    ...forkSentences(forks),
  ];
  const joint = contrasts.flatMap((contrast) => contrast.joint.flatMap(({ here }) => here ?? []));
  const layers = objectsIn(main.record.view, "battlefield")
    .filter(({ object }) => story.some(({ kind, about }) => kind === "traits" && about === main.record.id(object.id)))
    .flatMap(({ characteristics }) => layerSteps(characteristics).map(({ layer }) => LAYER_RULES[layer]));
  const rules = [
    refused?.refusal.rule,
    ...explained.flatMap((reason) => reason.rules),
    ...contrasts.map(({ allows, control }) => allows && control.record.played.refused?.refusal.rule),
    ...forks.filter(({ differences, made }) => made && differences.length > 0).map(({ rule }) => rule),
    ...story.filter((fact) => joint.includes(fact)).map(({ rule }) => rule),
    ...steps.filter(({ kind }) => kind === "replacement").map(({ rule }) => rule),
    ...layers,
    ...story.map(({ rule, at }) => rule ?? steps[at]?.rule),
  ];
  return {
    outcome: text.join(" "),
    rules: [...new Set(rules.filter((rule) => rule !== undefined))].slice(0, MOST_RULES),
  };
}
