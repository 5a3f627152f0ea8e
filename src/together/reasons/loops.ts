/** Reasons that say that something can be repeated, or repeats itself. */

import { manaValueOf } from "../../cards/index.ts";
import { owned } from "../../core/information.ts";
import { isManaAbility } from "../../core/mana/abilities.ts";
import type { State } from "../../core/state.ts";
import { newest } from "../../scenario/handles.ts";
import { type Contrast, matters, type Trial } from "../games/contrast.ts";
import type { Played } from "../games/play.ts";
import { ALICE, isAsked, ROUNDS } from "../staging.ts";
import type { Maybe } from "./reason.ts";

/** Whether Alice has all that she had, and the asked cards are as ready as they were. */
function isUndiminished({ pieces }: Played, before: State, after: State): boolean {
  const stock = (state: State): number[] => [
    state.players[ALICE]?.life ?? 0,
    owned(state, ALICE, "battlefield").length,
    owned(state, ALICE, "hand").length,
    owned(state, ALICE, "graveyard").length,
  ];
  const isReady = [...pieces].every(([key, { asked }]) => {
    const [was, now] = [before, after].map((state) => state.objects[newest(state, key)]);
    const kinds = Object.keys({ ...was?.counters, ...now?.counters });
    const isKept = (kind: string): boolean =>
      kind === "+1/+1"
        ? (now?.counters[kind] ?? 0) >= (was?.counters[kind] ?? 0)
        : now?.counters[kind] === was?.counters[kind];
    return (
      !asked ||
      (was?.zone === now?.zone && was?.tapped === now?.tapped && was?.damage === now?.damage && kinds.every(isKept))
    );
  });
  return isReady && stock(after).every((amount, at) => amount >= (stock(before)[at] ?? 0));
}

/** Whether every round was played, and the last left Alice able to play another. */
export function goesRound(played: Played): boolean {
  const made = played.deeds.filter(({ what }) => "round" in what);
  const last = made.find(({ what }) => "round" in what && what.round === ROUNDS - 1);
  return (
    last !== undefined &&
    made.length === played.staging.moves.filter((move) => "round" in move).length &&
    isUndiminished(played, last.before, played.end)
  );
}

/** The mana that the last round spends and makes. A mana ability's price is taken as printed, so long as nothing changes it. */
function manaOf({ record }: Trial): { readonly spent: number; readonly made: number } | undefined {
  const last = record.played.deeds.filter(({ what }) => "round" in what && what.round === ROUNDS - 1);
  const prices = last.map(({ what }) =>
    "activating" in what && what.activating && isManaAbility(what.activating)
      ? manaValueOf(what.activating.cost.mana ?? "")
      : 0,
  );
  const stacked = [...record.stacked.values()].filter(
    ({ what, at }) => at >= (last[0]?.at ?? 0) && (what.kind === "activated" || what.kind === "card"),
  );
  const payments = last
    .flatMap(({ at }, index) =>
      index > 0 ? [] : record.played.deeds.flatMap(({ choices }) => choices.filter((one) => one.at >= at)),
    )
    .filter(({ question, reply }) => question.topic === "payment" && reply.toString() === "0")
    .map(({ question }) => manaValueOf(question.prompt.match(/\{[^}]+\}/g)?.join("") ?? ""));
  const spent = [...prices, ...payments, ...stacked.map(({ what }) => what.announced?.manaSpent.length ?? 0)].reduce(
    (sum, amount) => sum + amount,
    0,
  );
  const made = record.played.end.history
    .slice(last[0]?.before.history.length)
    .reduce((sum, event) => sum + (event.kind === "mana" ? event.amount : 0), 0);
  return prices.some((price) => price > 0) && record.view.anyRule("ability cost") ? undefined : { spent, made };
}

function ofActivations(main: Trial, contrasts: readonly Contrast[]): Maybe {
  const { played } = main.record;
  if (
    !goesRound(played) ||
    !main.facts.some(
      ({ quiet, kind, amount }) => !quiet && kind !== "untap" && kind !== "near miss" && amount >= ROUNDS,
    )
  )
    return false;
  const mana = manaOf(main);
  const profits = (of: typeof mana): boolean => of !== undefined && of.made > of.spent;
  const reenters = main.facts.some(
    ({ kind, about, amount }) =>
      kind === "trigger" &&
      amount >= ROUNDS &&
      main.facts.some((one) => one.about === about && one.amount >= ROUNDS && one.detail.includes(" battlefield ")) &&
      isAsked(played.staging, about) &&
      contrasts.some(matters),
  );
  const isJoint =
    reenters ||
    contrasts.some(({ control }) => !goesRound(control.record.played) || (profits(mana) && !profits(manaOf(control))));
  const pays =
    !mana ||
    mana.spent > mana.made ||
    played.deeds.some(({ choices }) => choices.some(({ question }) => question.topic === "payment"));
  const targets = played.staging.moves.flatMap((move) => ("round" in move && move.targets) || []);
  const limit = pays
    ? " for as long as she can pay"
    : new Set(targets).size >= ROUNDS
      ? " for as long as she has targets"
      : " again and again";
  const balance =
    mana && mana.made > 0
      ? ` A round ${mana.spent > 0 ? `costs ${mana.spent} mana and makes ${mana.made}` : `makes ${mana.made} mana`}.`
      : "";
  const text = `That is ${ROUNDS} rounds of a loop: each leaves everything ready for the next, so Alice can repeat it${limit}.${balance}`;
  return isJoint && { text, rules: ["733.2a"], point: "repeats", weight: pays ? 9 : 12 };
}

function ofTriggers({ record, facts }: Trial): Maybe {
  const { staging } = record.played;
  const busy = facts.filter(
    ({ kind, about, amount }) => kind === "trigger" && amount >= ROUNDS && isAsked(staging, about),
  );
  const feeds = busy.filter(({ about, by }) => busy.some((other) => other.about !== about && by.includes(other.about)));
  const isLoop = new Set(feeds.map(({ about }) => about)).size > 1 && !staging.moves.some((move) => "round" in move);
  return (
    isLoop && { text: "Each keeps setting the other off, in a loop.", rules: ["603.2"], point: "loop", weight: 11 }
  );
}

export function ofLoops(main: Trial, contrasts: readonly Contrast[]): Maybe[] {
  return [ofActivations(main, contrasts), ofTriggers(main)];
}
