/** Picks the few facts of a game that are worth telling. */

import type { Finding } from "../finding.ts";
import type { Difference, Trial } from "../games/contrast.ts";
import { type Fact, isTrait } from "../games/facts.ts";
import { isAsked, MADE_TOKEN, pieceOf, piecesIn, type Staging } from "../staging.ts";

const MOST_FACTS = { story: 8, background: 4, otherwise: 3 } as const;
/** A less important fact is background, which is told only while the story is short. */
const FOREGROUND = 3;

/** Leaves out a fact that another of them says already. */
function withoutRepeats(facts: readonly Fact[]): Fact[] {
  return facts.filter((fact, at) => {
    const others = facts.filter((other) => other !== fact && other.about === fact.about);
    const has = (test: (other: Fact) => boolean): boolean => others.some(test);
    if (fact.kind === "size")
      return (
        !has(({ kind, says }) => kind === "form" && says.includes(fact.says.slice(3))) &&
        (fact.by.length > 0 || !has(({ kind }) => kind === "add counters" || kind === "remove counters"))
      );
    if (fact.kind === "form") return !has(({ kind, says }) => kind === "move" && says.includes(" as a copy"));
    if (fact.kind === "stays")
      return !has(
        (other) =>
          other.kind === "size" ||
          other.kind === "form" ||
          other.says.startsWith("returns") ||
          other.kind === "near miss" ||
          other.detail.startsWith("enters"),
      );
    if (fact.kind === "lose life")
      return !has(({ kind, says, amount }) => kind === "choice" && says.includes(`pays ${fact.amount / amount} life`));
    if (fact.kind === "gain") return !has(({ kind, says }) => kind === "near miss" && says.includes(fact.says));
    if (fact.says === "enters") return !has(({ detail, kind }) => detail.startsWith("enters with") || kind === "stays");
    // "It has no legal target left" follows "that is no longer a legal target".
    return fact.detail !== "target" || facts[at + 1]?.detail !== "target";
  });
}

/** The most important few, in the order in which they happened. The same thing happening to many props is told of two. */
function chosen(facts: readonly Fact[], most: number, importance: (fact: Fact) => number): Fact[] {
  const ranked = withoutRepeats(facts.filter((fact) => importance(fact) > 0)).toSorted(
    (a, b) => importance(b) - importance(a),
  );
  const distinct = ranked.filter(
    (fact, at) =>
      ranked
        .slice(0, at)
        .filter(
          ({ says, kind, rule }) =>
            says === fact.says ||
            (kind === "near miss" && fact.kind === kind && rule === fact.rule) ||
            (kind === "form" && fact.kind === "form"),
        ).length < (isTrait(fact) || fact.kind === "near miss" ? 2 : 3),
  );
  const kept = distinct.filter(
    (fact, at) => at < (importance(fact) >= FOREGROUND ? most : Math.min(most, MOST_FACTS.background)),
  );
  return facts.filter((fact) => kept.includes(fact));
}

/** Whether a fact that usually goes without saying has to be said, because the other game differs in it. */
function isNews({ here, there }: Difference, fact: Fact, staging: Staging): boolean {
  if (!fact.quiet) return true;
  if (here && there) return fact.kind === "cost" || fact.kind === "size" || fact.kind === "control";
  return (
    fact.kind === "stays" ||
    fact.kind === "standing" ||
    (fact.kind === "move" &&
      fact.detail.startsWith("stack") &&
      (isAsked(staging, fact.about) || fact.says === "enters"))
  );
}

/**
 * The facts that the story of the game is made of. What is left out mustn't change the sense of the rest, so a card that
 * is followed from zone to zone is followed to the end, and one of several that an effect moves alike comes with the others.
 */
export function keyFactsOf(finding: Finding): Fact[] {
  const { main, reasons } = finding;
  const picked = weightiest(finding);
  if (main.record.played.refused) return picked;
  const moves = picked.filter(
    ({ kind, about }) => (kind === "move" || kind === "untap") && pieceOf(main.record.played.staging, about),
  );
  const completes = (fact: Fact): boolean =>
    (fact.kind === "move" || fact.kind === "untap") &&
    !fact.quiet &&
    moves.some((told) =>
      told.about === fact.about
        ? fact.kind === "move" && told.kind === "move" && told.at < fact.at
        : told.says === fact.says && told.by.join() === fact.by.join(),
    );
  // The reason says why a trigger can't find a permanent that has come back.
  const isExplained = ({ kind, says }: Fact): boolean =>
    kind === "near miss" && /can't sacrifice .* now/.test(says) && reasons.some(({ point }) => point === "new object");
  return main.facts.filter((fact) => (picked.includes(fact) || completes(fact)) && !isExplained(fact));
}

function weightiest({ main, contrasts, direct, reasons }: Finding): Fact[] {
  const { staging, refused } = main.record.played;
  const joint = contrasts.flatMap((contrast) => contrast.joint);
  const aimed = staging.moves.flatMap((move) => piecesIn(move).slice(1));
  const explained = reasons.slice(0, 2).map(({ about }) => about);
  const isLoop = reasons.some(({ point }) => point === "repeats" || point === "loop");
  const byAsked = ({ by, about }: Fact): boolean => by.some((id) => id !== about && isAsked(staging, id));
  if (refused) {
    const involved = piecesIn(refused.move);
    return chosen(
      main.facts,
      2,
      (fact) =>
        Number(
          !fact.quiet &&
            involved.includes(fact.about) &&
            (fact.kind === "form" || fact.kind === "control" || fact.kind === "phasing"),
        ) * FOREGROUND,
    );
  }
  return chosen(main.facts, MOST_FACTS.story, (fact) => {
    const { kind, quiet, about, detail, by } = fact;
    const difference = joint.find(({ here }) => here === fact);
    const isOurs = isAsked(staging, about);
    const bonus = isOurs ? 0.5 : 0;
    if (kind === "result") return 9;
    if (
      kind === "stays" &&
      !joint.some(
        ({ there }) =>
          there?.about === about &&
          there.kind === "move" &&
          !there.quiet &&
          /^(battlefield|stack) (?!battlefield)/.test(there.detail),
      )
    )
      return 0;
    if (
      isLoop &&
      (kind === "stays" || isTrait(fact) || detail === "condition") &&
      !(kind === "gain" && fact.says.length < 20)
    )
      return 0;
    if (kind === "near miss")
      return difference
        ? 7 + bonus
        : (isOurs && detail !== "condition") ||
            (detail !== "condition" && by.some((id) => isAsked(staging, id))) ||
            (by.includes(staging.actor) && aimed.some((aim) => isAsked(staging, aim)))
          ? 4
          : 0;
    if (difference && isNews(difference, fact, staging))
      return (isTrait(fact) && !isOurs && !aimed.includes(about) ? 4 : 6) + bonus;
    if (direct.includes(fact) || fact.rule === "704.5j") return 5.5;
    if (kind === "move" && !quiet && about.endsWith(" token") && aimed.includes(MADE_TOKEN)) return 5;
    if (kind === "size" && !quiet && about.endsWith(" token") && by.includes(staging.actor)) return 5;
    if (kind === "move" && !quiet && joint.some(({ here }) => here?.kind === "move" && here.about === about)) return 5;
    const isSaved = joint.some(({ here }) => here?.kind === "stays" && here.about === about);
    if (kind === "standing" && joint.some(({ key }) => key.startsWith("result"))) return 6;
    if (
      isSaved &&
      isTrait(fact) &&
      (byAsked(fact) || kind === "phasing" || kind === "size") &&
      ((!quiet && (kind !== "size" || byAsked(fact))) ||
        (kind === "size" && main.facts.some((one) => one.kind === "loss" && one.about === about)))
    )
      return 5;
    if (quiet)
      return (((kind === "size" || kind === "control") && by.length > 0) || kind === "cost") &&
        explained.includes(about) &&
        (kind !== "cost" || reasons.some(({ isOfCost }) => isOfCost))
        ? 5
        : 0;
    if (
      explained.includes(about) ||
      kind === "extra time" ||
      kind === "choice" ||
      kind === "standing" ||
      kind === "countered"
    )
      return 5;
    if (isTrait(fact))
      return isOurs && byAsked(fact)
        ? 5
        : (aimed.includes(about) || (about === staging.actor && kind !== "form")) && by.includes(staging.actor)
          ? 2.5
          : 0;
    const comesBack = main.facts.some((one) => one.about === about && one.says.startsWith("returns"));
    if (kind === "trigger" && isOurs && detail !== "" && comesBack) return 4;
    if (kind === "trigger") return isOurs ? (byAsked(fact) ? 4 : 1) : 0;
    if (detail.endsWith("loyalty") && about === staging.actor) return 0.5;
    if (
      kind === "move" &&
      detail.startsWith("battlefield") &&
      main.facts.some((one) => one.kind === "damage" && one.about === about)
    )
      return 3.5;
    if (
      isOurs &&
      (fact.says.startsWith("returns") ||
        detail.startsWith("enters with") ||
        (kind === "move" && detail.startsWith("battlefield")))
    )
      return FOREGROUND;
    const isByActor = by.includes(staging.actor) || about === staging.actor;
    return (isByActor ? 3 : byAsked(fact) ? 3 : isOurs ? 2.5 : 1.5) + (aimed.includes(about) ? 0.4 : 0);
  });
}

/** What is so in the other game and not in this one. */
export function otherwiseOf(all: readonly Difference[], main: Trial): Fact[] {
  const { staging } = main.record.played;
  const theirs = all.flatMap((difference) => {
    const { there } = difference;
    const isPlain = !there || there.kind === "near miss" || there.kind === "choice" || there.kind === "activate";
    if (
      isPlain ||
      !isNews(difference, there, staging) ||
      (there.quiet && there.kind === "move") ||
      (there.kind === "stays" && pieceOf(staging, there.about)?.zone !== "battlefield")
    )
      return [];
    // It is destroyed or discarded in both games, and only where it goes differs.
    const [from, to, how] = there.detail.split(" ");
    const isElsewhere =
      there.kind === "move" &&
      pieceOf(staging, there.about) &&
      to === "graveyard" &&
      main.facts.some(
        (here) =>
          here.kind === "move" &&
          here.key !== there.key &&
          here.about === there.about &&
          here.detail.startsWith(`${from} `) &&
          here.detail.endsWith(` ${how}`),
      );
    if (there.kind === "draw" && there.amount === 1 && difference.here)
      return [{ ...there, says: there.says.replace(/ (a|an|1) /, " only one ") }];
    // The creature gains fewer abilities in the other game. Listing them wouldn't show that, so the sentence says
    // "only".
    if (there.kind === "gain" && there.value?.split(",").every((one) => difference.here?.value?.includes(one)))
      return [{ ...there, says: there.says.replace("has ", "has gained only ") }];
    if (isElsewhere) return [{ ...there, says: "goes to the graveyard" }];
    return [
      (there.kind === "trigger" || (there.kind === "move" && pieceOf(staging, there.about))) &&
      there.amount === 1 &&
      difference.here
        ? { ...there, says: `${there.says} only once` }
        : there,
    ];
  });
  return chosen(
    theirs.toSorted((a, b) => a.at - b.at),
    MOST_FACTS.otherwise,
    (fact) => {
      const isChanged = all.some(({ key, here }) => key === fact.key && here);
      return (
        3 +
        (fact.kind === "result" ? 3 : isChanged && !isTrait(fact) ? 2 : fact.quiet || isTrait(fact) ? 0 : 1) +
        (isAsked(staging, fact.about) ? 0.5 : 0)
      );
    },
  );
}
