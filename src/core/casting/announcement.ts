import type { ManaType } from "../../cards/index.ts";
import type { Entity, ObjectId } from "../state.ts";

/** The choices that a player makes up front when casting or activating. Whatever is left out is asked. */
export interface Announcement {
  readonly targets?: readonly Entity[];
  readonly x?: number;
  readonly modes?: readonly number[];
  /** The way of casting it, such as "flashback" or "normal". */
  readonly using?: string;
  /** How many times each optional cost is paid. */
  readonly paying?: Readonly<Record<string, number>>;
  /** The name of the face or half being cast or played. */
  readonly face?: string;
  /** Tapped for convoke or improvise, or exiled for delve. */
  readonly helpers?: readonly ObjectId[];
  /** Mana to spend before any other. */
  readonly pay?: readonly ManaType[];
  /** How many Phyrexian symbols are paid with life. */
  readonly life?: number;
}
