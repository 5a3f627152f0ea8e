/** Everything that the checks look at, read and run once. */
import type { CardDefinition } from "../cards/index.ts";
import { LOCK_FILE, LockError, readLock } from "../library/card-lock.ts";
import { type Run, runAndListCards } from "../library/cards-in-use.ts";
import { type Catalog, createCatalog } from "../library/catalog.ts";
import type { Finding } from "../library/finding.ts";
import { allGames, type FiledGame } from "../library/games.ts";
import { type LibrarySource, readLibrary } from "../library/load.ts";
import { attributeValues, type Located } from "../library/mdx.ts";
import { type Numbering, openNumbering } from "../library/numbering.ts";
import type { PageSource } from "../library/page-source.ts";
import { RULES_LOCK_FILE, type RulesLock, RulesLockError, readRulesLock } from "../library/rules-lock.ts";
import type { Reference } from "../reference/model.ts";

export interface Scenario extends Run, FiledGame {}

export interface Project {
  readonly root: string;
  readonly reference: Reference;
  readonly numbering: Numbering;
  /** Set when the rules lock can't be read. */
  readonly rulesLockFinding: Finding | undefined;
  readonly catalog: Catalog;
  readonly content: LibrarySource;
  readonly scenarioIds: readonly string[];
  /** The `src` of every <Playground> on any page. */
  readonly embedded: ReadonlySet<string>;
  /** Set when the card lock can't be read. */
  readonly lockFinding: Finding | undefined;
  /** Undefined when there is no such file. */
  scenario(id: string): Scenario | undefined;
}

export function openProject(root: string, reference: Reference): Project {
  const { locked, lockFinding } = openLock(root);
  const catalog = createCatalog(reference, locked);
  const games = new Map(allGames(root).map((game) => [game.id, game]));
  const scenarios = new Map<string, Scenario>();
  function scenario(id: string): Scenario | undefined {
    const game = games.get(id);
    if (game && !scenarios.has(id))
      scenarios.set(id, { ...game, ...runAndListCards(root, game.source, catalog.lookup) });
    return scenarios.get(id);
  }
  const content = readLibrary(root);
  const { rulesLock, rulesLockFinding } = openRulesLock(root);
  const numbering = openNumbering(rulesLock, content.citations, reference);
  const embedded = new Set(content.pages.flatMap(embeds).map(({ text }) => text));
  const scenarioIds = [...games.keys()];
  return {
    root,
    reference,
    numbering,
    rulesLockFinding,
    catalog,
    content,
    scenarioIds,
    embedded,
    lockFinding,
    scenario,
  };
}

function openRulesLock(root: string): { rulesLock?: RulesLock; rulesLockFinding?: Finding } {
  try {
    return { rulesLock: readRulesLock(root) };
  } catch (error) {
    if (!(error instanceof RulesLockError)) throw error;
    return { rulesLockFinding: { file: RULES_LOCK_FILE, line: 1, message: error.message, fix: "" } };
  }
}

function openLock(root: string): { locked: CardDefinition[]; lockFinding?: Finding } {
  try {
    return { locked: readLock(root) };
  } catch (error) {
    if (!(error instanceof LockError)) throw error;
    return { locked: [], lockFinding: { file: LOCK_FILE, line: 1, message: error.message, fix: "" } };
  }
}

/** The `src` of each <Playground> on a page. */
export function embeds(source: PageSource): Located[] {
  return attributeValues(source.outline, "Playground", "src");
}
