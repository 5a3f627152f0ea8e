/** Tells a finding in a few sentences, each built from a game that was played. */

import { isPermanentCard } from "../../core/characteristics.ts";
import { objectsIn } from "../../core/information.ts";
import { listed } from "../../core/wording/names.ts";
import { LAYER_RULES } from "../../scenario/explain/layers.ts";
import { newest } from "../../scenario/handles.ts";
import type { Finding } from "../finding.ts";
import { isYesOrNo, MOST_ROUNDS } from "../games/choices.ts";
import { type Contrast, differences, trial } from "../games/contrast.ts";
import { type Fact, isTrait } from "../games/facts.ts";
import type { Fork } from "../games/forks.ts";
import { shortened } from "../games/misses.ts";
import { blanksWholly, type Played } from "../games/play.ts";
import { pieceName } from "../games/record.ts";
import { layerSteps } from "../games/traits.ts";
import { BOTH_APPLY, ORDERED } from "../ranking/points.ts";
import { WEIGHT } from "../ranking/weights.ts";
import {
  helpersIn,
  isAsked,
  isBystander,
  isUsed,
  MADE_TOKEN,
  type Move,
  pieceOf,
  piecesIn,
  playerName,
} from "../staging.ts";
import { keyFactsOf, otherwiseOf } from "./key-facts.ts";
import { capitalized, clauses, infinitive, sentence, sentences } from "./sentences.ts";
import { deedWords } from "./title.ts";

const MOST_REASONS = 2;
const MOST_RULES = 4;
/** A reason isn't given beside a point that is this much weightier. */
const OVERSHADOWS = 3;
/** These rules say only that a spell resolves, a card moves or a player passes. */
const ROUTINE = /^(117|400\.6|500|608\.2n|601\.2$|602\.2$)/;

/** "Alice can't cast Shock", from the words for her doing it. */
function ability(played: Played, move: Move, can: "can" | "can't", whateverTheTarget = false): string {
  if (!("by" in move)) return "";
  const { active } = played.deeds.find(({ what }) => what === move)?.before.turn ?? played.end.turn;
  const isOffTurn = move.do !== "block" && active !== move.by && played.staging.moves[0] === move;
  const isAgain = played.staging.moves.indexOf(move) >= (played.staging.encore ?? Number.POSITIVE_INFINITY);
  const when = isAgain ? " again" : isOffTurn && can === "can" ? ` in ${playerName(active)}'s turn` : "";
  const deed = infinitive(deedWords(played, move, true));
  return `${playerName(move.by)} ${can} ${whateverTheTarget ? deed.replace(/ targeting .*/, "") : deed}${when}`;
}

/**
 * The sentences that say what would happen without the other card. They use a game that leaves the card out, if that
 * game agrees with the one that blanks it.
 */
function counterfactual(
  { main, reasons }: Finding,
  { other, joint, control, bodily }: Contrast,
  story: readonly Fact[],
): string[] {
  const { staging } = main.record.played;
  const name = pieceName(other, staging.pieces);
  const isNeeded =
    staging.pieces.some(({ attachedTo }) => attachedTo === other.id) ||
    staging.moves.some((move) => piecesIn(move).slice(1).includes(other.id));
  const gone = bodily ? control : isNeeded ? undefined : trial(staging, { absent: other.id });
  const agreed =
    gone && !gone.record.played.refused
      ? differences(main, gone).filter(
          ({ key, here, there }) => (here ?? there)?.about !== other.id && joint.some((one) => one.key === key),
        )
      : [];
  const changed = otherwiseOf(agreed, main);
  // Naming only some of the tokens that would be created would say that the rest wouldn't be.
  const isCreated = ({ kind }: Fact): boolean => kind === "create";
  const instead =
    gone && changed.some(isCreated)
      ? [...changed.filter((fact) => !isCreated(fact)), ...gone.facts.filter(isCreated)].toSorted((a, b) => a.at - b.at)
      : changed;
  // If the story is empty, lead with something that doesn't happen.
  const lacking =
    story.length === 0 ? instead.filter(({ key }) => !main.facts.some((fact) => fact.key === key)).slice(0, 1) : [];
  const lead = lacking.map((fact) => capitalized(sentence(clauses([fact], fact.isPlural ? "don't" : "doesn't"))));
  if (instead.length > 0) return [...lead, `Without ${name}, ${sentence(clauses(instead, "would"))}`];
  const isMover =
    staging.moves.some((move) => move.do === "activate" && move.card === other.id) ||
    !isPermanentCard(other.card.faces[0]);
  const isExplained =
    reasons.length > 0 ||
    story.some(
      ({ kind, about }) =>
        kind === "near miss" ||
        (kind === "trigger" && about === other.id && !joint.some(({ here, there }) => here && there && !isTrait(here))),
    );
  const textless = isExplained || bodily || isMover || !blanksWholly(other.card) ? [] : otherwiseOf(joint, main);
  if (textless.length > 0) return [`If ${name} had no abilities, ${sentence(clauses(textless, "would"))}`];
  const isNamed = [...story.flatMap(({ subject, says }) => [subject, says]), ...reasons.map(({ text }) => text)].some(
    (words) => words.includes(name),
  );
  const isInvolved = !isBystander(staging, other.id);
  const added = story.find(
    (fact) =>
      fact.kind !== "near miss" &&
      !fact.says.startsWith("doesn't") &&
      !isTrait(fact) &&
      agreed.some(({ here, there }) => here === fact && !there),
  );
  // A card that was used earlier has changed how an untap step goes.
  const freed = story.filter(
    (fact) =>
      fact.kind === "untap" &&
      fact.by.length === 0 &&
      !isAsked(staging, fact.about) &&
      agreed.some(({ here, there }) => here === fact && !there),
  );
  if (freed.length > 0) return [`Without ${name}, ${sentence(clauses(freed, "wouldn't"))}`];
  if (!added || isNamed || isInvolved) return [];
  const rest = story.filter(
    (fact) =>
      fact.kind === "create" &&
      added.kind === "create" &&
      !agreed.some(({ key }) => key === fact.key) &&
      gone?.facts.some(({ key }) => key === fact.key),
  );
  const only = rest
    .map((fact) => ({ ...fact, says: fact.says.replace(" ", " only ") }))
    .slice(0, Number(rest.length === 1));
  return [
    `Without ${name}, ${sentence(only.length > 0 ? clauses(only, "would") : added.says === "enters tapped" ? clauses([{ ...added, says: "enters untapped" }], "would") : clauses([added], "wouldn't"))}`,
  ];
}

/**
 * What would happen without each card that makes a difference. If that gives nothing and only props are used, what
 * would happen without the acting card.
 */
function counterfactuals(finding: Finding, story: readonly Fact[]): string[] {
  const { main, contrasts } = finding;
  const { staging, refused } = main.record.played;
  if (staging.moves.some((move) => piecesIn(move).includes(MADE_TOKEN))) return [];
  const told = contrasts
    .filter(({ joint }) => joint.length > 0)
    .flatMap((contrast) => counterfactual(finding, contrast, story));
  const actor = pieceOf(staging, staging.actor);
  const isStanding =
    actor !== undefined && isBystander(staging, actor.id) && staging.moves.some((move) => "card" in move);
  const gone = told.length === 0 && isStanding && !refused ? trial(staging, { absent: actor.id }) : undefined;
  if (!actor || !gone || gone.record.played.refused) return told;
  const changed = differences(main, gone).filter(
    ({ here, there }) =>
      there && there.about !== actor.id && (here || isAsked(staging, there.about)) && !isTrait(there),
  );
  const instead = otherwiseOf(changed, main).slice(0, 2);
  return instead.length > 0
    ? [`Without ${pieceName(actor, staging.pieces)}, ${sentence(clauses(instead, "would"))}`]
    : [];
}

/** For two cards that both change one number: what it would be with neither. */
function withNeither({ main, points }: Finding, story: readonly Fact[]): string[] {
  const { staging } = main.record.played;
  const asked = staging.pieces.filter((piece) => piece.asked);
  const isIdle = !staging.moves.some((move) => piecesIn(move).some((aim) => asked.some(({ id }) => id === aim)));
  if (asked.length !== 2 || !isIdle || !points.some(({ gist }) => gist === BOTH_APPLY)) return [];
  const bare = trial({ ...staging, pieces: staging.pieces.filter((piece) => !piece.asked) });
  const changed = bare
    ? differences(main, bare).filter(({ here, there }) => here && there && story.includes(here) && !isTrait(here))
    : [];
  const [first] = otherwiseOf(changed, main);
  return first ? [`Both apply: with neither card, ${sentence(clauses([first], "would"))}`] : [];
}

function forkSentences({ main }: Finding, forks: readonly Fork[]): string[] {
  const told = forks.flatMap(({ lead, differences: all }) => {
    const instead = otherwiseOf(all, main);
    const lost = all.flatMap(({ here, there }) =>
      here && !there && !here.quiet && here.kind !== "near miss" && here.kind !== "choice" ? [here] : [],
    );
    const words = instead.length > 0 ? clauses(instead, "would") : clauses(lost.slice(0, 1), "wouldn't");
    return words.length > 0 ? [`${lead}, ${sentence(words)}`] : [];
  });
  // Where a card is used, its effect has a later timestamp than either card, so their order says little.
  const { staging } = main.record.played;
  const isSame =
    !staging.pieces.some(({ id, asked }) => asked && isUsed(staging, id)) &&
    forks.some(({ differences: all, isOrderOfArrival }) => isOrderOfArrival && all.length === 0);
  return told.length > 0 ? told.slice(0, 1) : isSame ? ["It is the same whichever arrived first."] : [];
}

function stoppedLoop({ main }: Finding): string[] {
  // The mulligans of a restarted game are no loop.
  const choices = main.record.played.deeds
    .flatMap((deed) => deed.choices)
    .filter(({ question }) => !question.rule.startsWith("103."));
  const last = choices.find(
    ({ repeats, question }) => repeats === MOST_ROUNDS && isYesOrNo(question) && question.topic !== "payment",
  );
  return last ? [`${playerName(last.question.player)} chooses to stop there, but could go on.`] : [];
}

/** `alike` are the findings that were merged into this one. */
function refusalSentences(
  { main: { record }, contrasts }: Finding,
  alike: readonly Finding[],
  story: readonly Fact[],
): string[] {
  const { played } = record;
  const { refused, staging } = played;
  if (!refused) return [];
  const gone = [...played.pieces].flatMap(([key, piece]) =>
    helpersIn(refused.move).includes(piece.id) && played.end.objects[newest(played.end, key)]?.zone !== piece.zone
      ? [pieceName(piece, staging.pieces)]
      : [],
  );
  const why =
    gone.length > 0
      ? `${listed(gone)} ${gone.length > 1 ? "are" : "is"} no longer there to pay for it.`
      : shortened(record, refused.refusal.message);
  // A refusal that only names its cause becomes part of the first sentence.
  const [, ban] = /can't be (?:activated|cast now), because of (.*)\.$/.exec(why) ?? [];
  const others = alike.flatMap(
    ({
      main: {
        record: { played: other },
      },
    }) => {
      const move = other.refused?.move;
      const isSibling =
        move &&
        other.staging.moves.length === staging.moves.length &&
        piecesIn(move)[0] === piecesIn(refused.move)[0] &&
        other.refused?.refusal.message === refused.refusal.message;
      return isSibling && "told" in move && "told" in refused.move && move.told !== refused.move.told
        ? [ability(other, move, "can't", ban !== undefined)]
        : [];
    },
  );
  const causes = contrasts
    .filter(({ forbids, other }) => forbids && !piecesIn(forbids).includes(other.id))
    .map(({ other }) => pieceName(other, staging.pieces));
  const unnamed = [...(ban ? [ban] : []), ...causes.filter((name) => !why.includes(name))];
  return [
    `${ability(played, refused.move, "can't", ban !== undefined)}${unnamed.length > 0 ? `, because of ${unnamed.join(" and ")}` : ""}.`,
    ...sentences(story),
    ...(ban ? [] : [why]),
    ...others.slice(0, 1).map((words) => `Likewise, ${words}.`),
  ];
}

function rulesOf({ main, contrasts, reasons }: Finding, forks: readonly Fork[], story: readonly Fact[]): string[] {
  const { refused, steps } = main.record.played;
  const joint = contrasts.flatMap((contrast) => contrast.joint.flatMap(({ here }) => here ?? []));
  const layers = objectsIn(main.record.view, "battlefield")
    .filter(({ object }) => story.some((fact) => isTrait(fact) && fact.about === main.record.id(object.id)))
    .flatMap(({ characteristics }) => layerSteps(characteristics).map(({ layer }) => LAYER_RULES[layer]));
  const rules = [
    refused?.refusal.rule,
    ...reasons.slice(0, MOST_REASONS).flatMap((reason) => reason.rules),
    ...contrasts.map(({ allows, control }) => allows && control.record.played.refused?.refusal.rule),
    ...forks.filter((fork) => fork.differences.length > 0).map(({ rule }) => rule),
    ...story.filter(({ kind }) => kind === "near miss").map(({ rule }) => rule),
    ...steps.filter(({ kind }) => kind === "replacement").map(({ rule }) => rule),
    ...story.filter((fact) => joint.includes(fact)).map(({ rule }) => rule),
    ...layers,
    ...story.map(({ rule, kind }) => rule ?? USUAL_RULES[kind]),
  ].filter((rule) => rule !== undefined);
  const telling = rules.filter((rule, at) => at === 0 || !ROUTINE.test(rule));
  return [...new Set(telling.length > 0 ? telling : ["608.2c"])].slice(0, MOST_RULES);
}

const USUAL_RULES: Partial<Record<Fact["kind"], string>> = {
  damage: "120.3",
  draw: "121.1",
  "gain life": "119.3",
  "lose life": "119.3",
  "add counters": "122.1",
  "remove counters": "122.1",
  create: "111.2",
  mana: "106.4",
  attach: "701.3a",
  untap: "701.26b",
  tap: "701.26a",
  phasing: "702.26b",
  trigger: "603.2",
  move: "400.6",
};

export interface Outcome {
  readonly outcome: string;
  readonly rules: readonly string[];
}

export function outcomeOf(finding: Finding, forks: readonly Fork[], alike: readonly Finding[]): Outcome {
  const { main, contrasts, reasons } = finding;
  const { played } = main.record;
  const story = keyFactsOf(finding);
  const allowed = contrasts.flatMap(({ allows, other }) =>
    allows && !("round" in allows)
      ? [`Thanks to ${pieceName(other, played.staging.pieces)}, ${ability(played, allows, "can")}.`]
      : [],
  );
  const isMinor = (weight: number): boolean =>
    weight > 0 &&
    weight <
      Math.min(WEIGHT.expected, (finding.points[0]?.weight ?? 0) - (weight < WEIGHT.lastResort ? 0.5 : OVERSHADOWS));
  // A reason that credits timestamps is given only if the game with the other order doesn't end alike.
  const isOrderless =
    forks.some(({ differences: all, isOrderOfArrival }) => isOrderOfArrival && all.length === 0) &&
    !played.staging.moves.some((move) => "card" in move);
  const explained = reasons
    .filter(({ weight, point }) => !isMinor(weight) && !(isOrderless && point.startsWith("later ")))
    .slice(0, MOST_REASONS);
  const isLoop = reasons.some(({ point }) => point === "repeats" || point === "loop");
  const choice = isLoop ? [] : forkSentences(finding, forks);
  const isOrdered = finding.points.some(({ gist }) => gist === ORDERED) && choice.length > 0;
  const text = [
    ...allowed.slice(0, 1),
    ...(played.refused ? refusalSentences(finding, alike, story) : sentences(story)),
    ...explained.map((reason) => capitalized(reason.text)),
    ...stoppedLoop(finding),
    ...(isLoop || isOrdered ? [] : counterfactuals({ ...finding, reasons: explained }, story)),
    ...choice,
    ...(isLoop ? [] : withNeither(finding, story)),
  ];
  return { outcome: text.join(" "), rules: rulesOf({ ...finding, reasons: explained }, forks, story) };
}
