import { href } from "../../markup/href.ts";
import { fragmentOf } from "../../playground/keep/link.ts";
import { THE_END } from "../../playground/keep/saved.ts";
import type { Situation } from "../../together/answer.ts";

export interface LinkedSituation extends Situation {
  /** The address of a playground that has played it. */
  readonly playground: string;
}

export async function withLink(situation: Situation): Promise<LinkedSituation> {
  return { ...situation, playground: href(`/play/#${await fragmentOf({ source: situation.script, step: THE_END })}`) };
}
