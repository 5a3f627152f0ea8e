/** What the page shows of a card beside the games, and where the build puts it. */
import { foldName } from "../../cards/names.ts";
import { shardOf } from "../../playground/downloads/layout.ts";
import type { Blocks } from "../../search/format.ts";
import type { FramedCard } from "../../views/Frames.tsx";
import type { Question } from "../../views/Questions.tsx";
import type { ShownRuling } from "../../views/Ruling.tsx";

/** The number is the format's version. */
export const DOSSIERS_PATH = "/ask/cards/1/";

/** A request for a block names the card that it is for, as the offline copy keeps cards one by one. */
export const CARD_HEADER = "Judgecall-Card";

export interface DatedRuling extends ShownRuling {
  readonly id: string;
  /** When the card was last given it. */
  readonly date: string | undefined;
  readonly unofficial: boolean;
}

export interface PageWithCard extends Question {
  /** False if the page only has the card on a board. */
  readonly about: boolean;
}

export interface Dossier extends FramedCard {
  readonly name: string;
  /** Of the card's page, with the base path. */
  readonly address: string;
  /** Whether the faces have the official text. If not, they are in the engine's words. */
  readonly official: boolean;
  readonly keywords: readonly string[];
  readonly rulings: readonly DatedRuling[];
  readonly pages: readonly PageWithCard[];
}

/** The content of the folder's manifest. Each block is a list of dossiers. */
export type DossierIndex = Blocks;

export function blockOf(name: string, blocks: number): number {
  return shardOf(foldName(name), blocks);
}
