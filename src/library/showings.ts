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

/** The cards that have the ruling and are in these games as they are written, where a tied claim fails with the card blanked. */
export function playedAsWritten(playing: Playing, games: readonly TiedGame[], ruling: string): OfficialCard[] {
  const carriers = games.flatMap((game) =>
    [...game.report.about, ...game.report.cards]
      .flatMap((name) => playing.reference.cardNamed(name) ?? [])
      .filter((card) => card.rulings.some(({ id }) => id === ruling) && restsOn(playing, game, card)),
  );
  return [...new Set(carriers)];
}

/** The cards that can take the place of the games' own card: every tied claim holds, and one fails with the card blanked. */
export function playedInPlace(playing: Playing, games: readonly TiedGame[], ruling: string): OfficialCard[] {
  const open = games.filter(({ report }) => report.parameter !== undefined);
  return open.length > 0 ? playedAsParameter(playing, open, ruling) : [];
}

/** Every card with which a page plays one of its rulings. */
export function playedWith(playing: Playing, page: Page, tie: Tie): OfficialCard[] {
  if (!playing.reference.rulings.has(tie.ruling)) return [];
  const games = tiedGames(playing, page, tie);
  if (games.some(({ report }) => report.status !== "passed")) return [];
  return [...new Set([playedAsWritten, playedInPlace].flatMap((played) => played(playing, games, tie.ruling)))];
}
