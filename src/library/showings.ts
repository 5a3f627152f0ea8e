/** Which of a page's games show a ruling, and which of the cards that have the ruling they are played with. */
import { foldName } from "../cards/names.ts";
import type { OfficialCard, Reference } from "../reference/model.ts";
import type { Report } from "../scenario/report.ts";
import type { Catalog } from "./catalog.ts";
import type { FiledGame } from "./games.ts";
import { keptRuns } from "./kept-runs.ts";
import type { Page, Tie } from "./model.ts";
import { claimsLost, type Trial } from "./trials.ts";

export interface PlayedGame extends FiledGame {
  readonly report: Report;
}

/** A project's cards and games. */
export interface Playing {
  readonly root: string;
  readonly reference: Reference;
  readonly catalog: Catalog;
  /** Undefined when there is no such game. */
  scenario(id: string): PlayedGame | undefined;
}

export interface TiedGame extends PlayedGame {
  /** The claims of this game that the ruling rests on, as the game words them. */
  readonly tied: readonly string[];
}

/** As few of the page's games as make all the tied claims, in the page's order. */
export function tiedGames(playing: Playing, page: Page, tie: Tie): TiedGame[] {
  const open = new Set(tie.claims.map(foldName));
  const games = page.scenarios.flatMap((id) => playing.scenario(id) ?? []);
  const withTied = (game: PlayedGame): TiedGame => ({
    ...game,
    tied: game.report.claims.map(({ text }) => text).filter((text) => open.has(foldName(text))),
  });
  const chosen: TiedGame[] = [];
  for (;;) {
    const [best] = games.map(withTied).sort((a, b) => b.tied.length - a.tied.length);
    if (!best?.tied.length) break;
    chosen.push(best);
    for (const claim of best.tied) open.delete(foldName(claim));
  }
  return chosen.sort((a, b) => page.scenarios.indexOf(a.id) - page.scenarios.indexOf(b.id));
}

/** The cards that have the ruling and that a script can name. Where two cards share a name, it finds only the first. */
function playableCarriers({ reference, catalog }: Playing, ruling: string): OfficialCard[] {
  return (reference.rulings.get(ruling)?.cards ?? [])
    .flatMap((slug) => reference.cardAt(slug) ?? [])
    .filter((card) => reference.cardNamed(card.name) === card && catalog.compiled(card).kind === "found");
}

/** How a game that takes its card as a parameter goes with each card that has the ruling, by name. */
export function trialsOf(playing: Playing, { source }: PlayedGame, ruling: string): ReadonlyMap<string, Trial> {
  const names = playableCarriers(playing, ruling).map(({ name }) => name);
  return keptRuns(playing.root).tryCards(source, names, playing.catalog.lookup);
}

function playedAsParameter(playing: Playing, games: readonly TiedGame[], ruling: string): OfficialCard[] {
  const tried = games.map((game) => ({ tied: game.tied, trials: trialsOf(playing, game, ruling) }));
  return playableCarriers(playing, ruling).filter(({ name }) =>
    tried.every(({ tied, trials }) => {
      const trial = trials.get(name);
      if (trial?.is !== "right") return false;
      return tied.every((claim) => trial.claims.includes(claim)) && tied.some((claim) => trial.earned.includes(claim));
    }),
  );
}

function restsOn(
  { root, reference, catalog }: Playing,
  { source, report, tied }: TiedGame,
  card: OfficialCard,
): boolean {
  const isAbout = report.about.some((name) => reference.cardNamed(name) === card);
  // No run is needed: the check already requires this game to fail with the card blanked, and all of its claims are
  // tied to the ruling.
  if (isAbout && tied.length === report.claims.length) return true;
  const blanked = keptRuns(root).run(source, { cards: catalog.lookup, blank: [card.name], boards: false });
  return claimsLost(tied, blanked.report).length > 0;
}

/** The cards that have the ruling and are in the game as it is written, where a tied claim fails with the card blanked. */
function carriersIn(playing: Playing, game: TiedGame, ruling: string): OfficialCard[] {
  return [...game.report.about, ...game.report.cards]
    .flatMap((name) => playing.reference.cardNamed(name) ?? [])
    .filter((card) => card.rulings.some(({ id }) => id === ruling) && restsOn(playing, game, card));
}

/** Which of the cards that have a ruling its tied games are played with. */
export interface PlayedCards {
  /** Those that any of the games rests on, as it is written. */
  readonly carriers: readonly OfficialCard[];
  /** Those of them that show the whole ruling, since no game rests only on others. */
  readonly written: readonly OfficialCard[];
  /** Those that show the whole ruling once they are given to the games that take a card as their parameter. */
  readonly inPlace: ReadonlySet<OfficialCard>;
}

export function playedCards(playing: Playing, games: readonly TiedGame[], ruling: string): PlayedCards {
  const takesCard = ({ report }: TiedGame): boolean => report.parameter !== undefined;
  const resting = games.map((game) => ({ game, on: carriersIn(playing, game, ruling) }));
  // A game that rests on no card with the ruling is there for contrast, and counts against none.
  const isInAll = (card: OfficialCard, among: typeof resting): boolean =>
    among.every(({ on }) => on.length === 0 || on.includes(card));
  const carriers = [...new Set(resting.flatMap(({ on }) => on))];
  const fixed = resting.filter(({ game }) => !takesCard(game));
  const given = games.some(takesCard) ? playedAsParameter(playing, games.filter(takesCard), ruling) : [];
  return {
    carriers,
    written: carriers.filter((card) => isInAll(card, resting)),
    inPlace: new Set(given.filter((card) => isInAll(card, fixed))),
  };
}

/** Every card with which a page plays one of its rulings. */
export function playedWith(playing: Playing, page: Page, tie: Tie): OfficialCard[] {
  if (!playing.reference.rulings.has(tie.ruling)) return [];
  const games = tiedGames(playing, page, tie);
  if (games.some(({ report }) => report.status !== "passed")) return [];
  const { written, inPlace } = playedCards(playing, games, tie.ruling);
  return [...new Set([...written, ...inPlace])];
}
