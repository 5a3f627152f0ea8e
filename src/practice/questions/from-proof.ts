/** Makes the fair questions of one proof's game. */
import { createHash } from "node:crypto";
import { boardAt, placesOn } from "../../playground/timeline.ts";
import type { Observation, Report } from "../../scenario/report.ts";
import type { Printed, Question } from "../question.ts";
import { foreseeable, type Play, playsOf, waitingAt } from "./plays.ts";
import { type Asking, aboutCard, aboutPlay, aboutPlayer, type CardAskedAbout } from "./prompts.ts";
import { type FacesOf, type SetUp, setUpOf } from "./set-up.ts";

export interface Candidate {
  readonly question: Question;
  readonly look: string;
  /** A key that is equal for questions that come from the same claim. */
  readonly origin: string;
}

export interface Game {
  readonly scenario: string;
  readonly source: string;
  /** From a run with `observe` set. */
  readonly report: Report;
}

const MOST_PLAYS = 8;
const MOST_CARDS = 8;
const MOVES = /graveyard|exile|hand|library|bottom|sacrifice|discard|battlefield/i;
const PLAYS = ["play", "cast", "activate", "attack", "block"];

export function hashOf(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Undefined if no name would tell the reader which card is meant. */
function cardWith(
  { key, step }: Observation,
  report: Report,
  setUp: SetUp,
  cards: readonly Printed[],
): CardAskedAbout | undefined {
  const first = report.objects.find((object) => object.key === key);
  const face = cards.find(({ name }) => name === first?.name);
  if (!first || !face) return undefined;
  const firstViews = [...Map.groupBy(report.objects, (object) => object.key).values()].flatMap(([view]) => view ?? []);
  const twins = firstViews.filter(
    ({ name, kind }) => name === first.name && kind !== "triggered" && kind !== "activated",
  );
  const places = [...placesOn(setUp.board)];
  const ownerOf = (of: number): string | undefined =>
    places.find(([index]) => setUp.objects[index]?.key === of)?.[1].split("'")[0];
  const owner = ownerOf(first.key);
  const isAmbiguous = twins.some((twin) => twin !== first && (!owner || (ownerOf(twin.key) ?? owner) === owner));
  if (isAmbiguous) return undefined;
  const object = setUp.objects.find((each) => each.key === key);
  const isInPlay = places.some(([index, place]) => setUp.objects[index] === object && place.endsWith("battlefield"));
  const now = [...placesOn(boardAt(report, step) ?? setUp.board)].find(([index]) => report.objects[index]?.key === key);
  const isInUse = /battlefield|stack/.test(now?.[1] ?? "");
  const texts = cards.map(({ text }) => text).join("\n");
  return { name: twins.length > 1 ? `${owner}'s ${first.name}` : first.name, face, object, isInPlay, isInUse, texts };
}

/** Whether a play or the prompt uses a name that two objects share, where it matters which is meant. */
function isUnclear(report: Report, step: number, words: string): boolean {
  const permanents = (boardAt(report, step)?.players ?? []).flatMap(({ battlefield }, seat) =>
    battlefield.flatMap((index) => report.objects[index] ?? []).map((object) => ({ seat, ...object })),
  );
  const waiting = (boardAt(report, step)?.stack ?? []).flatMap((index) => report.objects[index]?.name ?? []);
  if (waiting.some((name, at) => waiting.indexOf(name) < at && words.includes(`targeting ${name}`))) return true;
  const hosts = new Set(permanents.map(({ attachedTo }) => attachedTo));
  return [...Map.groupBy(permanents, ({ name }) => name)].some(([name, twins]) => {
    const states = twins.map(({ seat, key, power, damage, counters, tapped }) =>
      JSON.stringify([seat, power, damage, counters, hosts.has(key), words.endsWith("?") && tapped]),
    );
    const isSingledOut = words.includes(`targeting ${name}`) || words.includes(`blocks ${name}`);
    if (twins.length > 1 && isSingledOut) return true;
    return (
      new Set(states).size > 1 &&
      words
        .split(name)
        .slice(0, -1)
        .some((before) => !before.endsWith("'s "))
    );
  });
}

/** Whether a play says the answer in so many words, or the answer turns on how a cost was paid, which isn't told. */
function isGivenAway(
  { member }: Observation,
  asking: Asking,
  plays: readonly Play[],
  setUp: SetUp,
  name: string,
): boolean {
  const says = (words: string): boolean => plays.some(({ text }) => text.includes(words));
  if (member === "tapped") return says(`taps ${name}`);
  if (member === "manaPool" && setUp.notes.some((note) => note.includes("whatever mana"))) return true;
  const choices = plays.flatMap(({ isChoice, text }) => (isChoice ? text : []));
  if (member === "zone") return plays.some(({ isChoice, text }) => isChoice && text.includes(name) && MOVES.test(text));
  if (asking.from === undefined) return false;
  // Each choice of a trigger's target shows that it triggered, which is usually the point.
  if (choices.some((text) => / chooses .* for .*'s ability/.test(text))) return true;
  const change = Math.abs(Number(asking.answer) - asking.from);
  return choices.some((text) =>
    text.match(/\d+/g)?.some((digits) => digits === asking.answer || Number(digits) === change),
  );
}

/** A legal play is worth asking about only where the proof sets it beside an illegal one with the same card. */
function isDisputed({ member, argument = "", value }: Observation, { observed = [], cards }: Report): boolean {
  const named = cards.filter((name) => argument.includes(name));
  const isLike = (other: Observation): boolean =>
    other.member === member && named.some((name) => other.argument?.includes(name));
  return value === false || observed.some((other) => other.value === false && isLike(other));
}

function printedCards(game: Game, setUp: SetUp, facesOf: FacesOf, words: string): Printed[] {
  const seen = [words, ...setUp.notes, ...setUp.objects.map(({ name }) => name)].join("\n");
  const faces = game.report.cards.map(facesOf).filter((card) => card.some(({ name }) => seen.includes(name)));
  return [...new Map([...faces.flat(), ...setUp.tokens].map((face) => [face.name, face])).values()];
}

export function candidatesOf(game: Game, facesOf: FacesOf): Candidate[] {
  const { scenario, source, report } = game;
  const { observed = [], claims, steps } = report;
  const setUp = report.status === "passed" ? setUpOf(report, source, facesOf) : undefined;
  if (!setUp) return [];
  const end = foreseeable(report, source, setUp.length);
  const asked = new Map<string, number>();

  return observed.flatMap((observation): Candidate[] => {
    const { step, member, seat, key, argument, value } = observation;
    const subject = seat ?? report.objects.find((object) => object.key === key)?.name;
    const about = [subject, member, argument].join("\n");
    asked.set(about, (asked.get(about) ?? 0) + 1);
    const isPlay = PLAYS.includes(member);
    const under = waitingAt(report, step);
    if (step > end || step < setUp.length || (isPlay ? !isDisputed(observation, report) : under !== undefined))
      return [];

    const plays = playsOf(report, setUp.length, step);
    const told = plays.map(({ text }) => text);
    const moment = boardAt(report, step)?.step ?? "";
    if (!isPlay && moment.startsWith("declare") && !told.some((text) => text.includes(moment)))
      told.push(`It is still the ${moment} step.`);
    const cards = printedCards(game, setUp, facesOf, [...told, isPlay ? argument : ""].join("\n"));
    const player = setUp.board.players[seat ?? -1];
    const card = player ? undefined : cardWith(observation, report, setUp, cards);
    const asking = player
      ? isPlay
        ? aboutPlay(observation, player.name, under)
        : aboutPlayer(observation, player)
      : card && aboutCard(observation, card);
    if (!asking || plays.length > MOST_PLAYS || cards.length > MOST_CARDS) return [];
    // "Its ability" says too little of a card that has several.
    const hasSeveral = ({ name, text }: Printed): boolean =>
      Boolean(argument?.startsWith(`activate ${name}'s`)) && text.replace(/\(.*?\)/g, "").split(":").length > 2;
    if (cards.some(hasSeveral)) return [];
    if (isGivenAway(observation, asking, plays, setUp, card?.face.name ?? "")) return [];
    if ([...plays, { step, text: isPlay ? asking.prompt : "" }].some((play) => isUnclear(report, play.step, play.text)))
      return [];

    const { look, ...answering } = asking;
    const isClaimed = !isPlay || value === false;
    const shown = steps.findIndex(
      ({ kind }, done) => done >= step && (isClaimed ? kind === "claim" : kind === "action"),
    );
    const question: Question = {
      id: `${hashOf(scenario, 8)}-${hashOf(`${about}\n${asked.get(about)}`, 4)}`,
      ...{ board: setUp.board, objects: setUp.objects, notes: setUp.notes, plays: told, cards, ...answering },
      claim: isClaimed ? claims[observation.claim]?.text : undefined,
      scenario,
      step: shown + 1,
    };
    // A proof tends to show the illegal play first, so the length of the story would be a clue.
    const length = isPlay ? ` ${Math.min(plays.length, 2)}` : "";
    return [{ question, look: look + length, origin: `${scenario} ${isPlay ? `play ${step}` : observation.claim}` }];
  });
}
