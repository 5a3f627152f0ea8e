/** How many of the official rulings have a proof. */
import type { Reference } from "../reference/model.ts";
import type { Library } from "./model.ts";

export interface Share {
  readonly total: number;
  readonly covered: number;
}

export interface RulingCoverage {
  /** A ruling counts once for each card page that it stands on. */
  readonly rulings: Share;
  /** A ruling counts once, however many cards share it. */
  readonly distinctRulings: Share;
}

export function rulingCoverage(reference: Reference, library: Library): RulingCoverage {
  const standing = reference.cards.flatMap((card) => card.rulings.map((ruling) => ruling.id));
  const share = (ids: readonly string[]): Share => ({
    total: ids.length,
    covered: ids.filter((id) => library.proofsOf(id).length > 0).length,
  });
  return { rulings: share(standing), distinctRulings: share([...new Set(standing)]) };
}
