import { foldName } from "../cards/names.ts";
import { rulesOf } from "./edition.ts";
import type { Edition, OfficialCard, PrintedName, Reference, Rule, Ruling } from "./model.ts";
import { once } from "./once.ts";
import type { PolicyDocument } from "./policy/model.ts";
import {
  currentPolicy,
  dataFolder,
  readCardsHeader,
  readStoredCards,
  readStoredEdition,
  readStoredNames,
  type StoredCards,
  storedEditionDates,
} from "./store.ts";

export { dataFolder };

// A build loads this module twice, for its pages and for its integrations, and both should share one copy of the data.
const CACHE = Symbol.for("judgecall.reference");
const shared: typeof globalThis & { [CACHE]?: Map<string, Reference> } = globalThis;
const loaded = shared[CACHE] ?? new Map<string, Reference>();
shared[CACHE] = loaded;

/** The synced data, read once for each process. With nothing synced it is empty. */
export function loadReference(): Reference {
  const setting = process.env.JUDGECALL_DATA ?? "";
  const reference = loaded.get(setting) ?? openReference(dataFolder());
  loaded.set(setting, reference);
  return reference;
}

function indexed<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T> {
  return new Map(items.map((item: T): [string, T] => [keyOf(item), item]));
}

/** A tournament card comes before any other, and a card's whole name before another's face. */
function byName(cards: readonly OfficialCard[]): Map<string, OfficialCard> {
  const names = new Map<string, OfficialCard>();
  function claim(name: string, card: OfficialCard): void {
    const folded = foldName(name);
    if (!names.has(folded)) names.set(folded, card);
  }
  for (const tournament of [true, false]) {
    const group = cards.filter((card: OfficialCard): boolean => card.tournament === tournament);
    for (const card of group) claim(card.name, card);
    for (const card of group) if (card.faces.length > 1) for (const face of card.faces) claim(face.name, card);
  }
  return names;
}

/** The folder as it is now. Each part is read when it is first asked for. */
export function openReference(folder: string): Reference {
  const editionDates = storedEditionDates(folder);
  const editions = new Map<string, Edition>();
  function editionOf(effective: string | undefined): Edition | undefined {
    if (effective === undefined || !editionDates.includes(effective)) return undefined;
    const edition = editions.get(effective) ?? readStoredEdition(folder, effective);
    editions.set(effective, edition);
    return edition;
  }
  const stored = once((): StoredCards => readStoredCards(folder));
  const names = once((): Map<string, OfficialCard> => byName(stored().cards));
  const slugs = once(
    (): Map<string, OfficialCard> => indexed(stored().cards, (card: OfficialCard): string => card.slug),
  );
  const rulings = once((): Map<string, Ruling> => indexed(stored().rulings, (ruling: Ruling): string => ruling.id));
  const rules = once((): Map<string, Rule> => {
    const edition = editionOf(editionDates.at(-1));
    return indexed(edition ? rulesOf(edition) : [], (rule: Rule): string => rule.number);
  });
  const header = once((): { dated?: string | undefined } => readCardsHeader(folder) ?? {});
  const printedNames = once((): Map<string, readonly PrintedName[]> => readStoredNames(folder));
  const policy = once((): PolicyDocument[] => currentPolicy(folder));
  return {
    editionDates,
    editionOf,
    get edition(): Edition | undefined {
      return editionOf(editionDates.at(-1));
    },
    get cards(): readonly OfficialCard[] {
      return stored().cards;
    },
    get rulings(): ReadonlyMap<string, Ruling> {
      return rulings();
    },
    get cardsDated(): string | undefined {
      return header().dated;
    },
    get printedNames(): ReadonlyMap<string, readonly PrintedName[]> {
      return printedNames();
    },
    get policy(): readonly PolicyDocument[] {
      return policy();
    },
    cardNamed: (name: string): OfficialCard | undefined => names().get(foldName(name)),
    cardAt: (slug: string): OfficialCard | undefined => slugs().get(slug),
    rule: (number: string): Rule | undefined => rules().get(number),
  };
}
