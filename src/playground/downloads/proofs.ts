/** The proofs' scripts, for the pages that show one away from its own page. They are packed many to a file. */
import { href } from "../../markup/href.ts";
import { gameAnchor } from "../seed.ts";
import { downloadJson } from "./files.ts";
import { shardOf } from "./layout.ts";

/** The number in it is the files' version. */
export const PROOFS_PATH = "/embed/proofs/1/";
export const PROOF_SHARDS = 128;

export interface PackedProof {
  readonly id: string;
  readonly source: string;
  /** Its page's question, and that page's path. */
  readonly title: string;
  readonly url: string;
}

/** Where the game stands on its page. */
export function proofAddress({ id, url }: PackedProof): string {
  return `${href(url)}#game-${gameAnchor(id)}`;
}

export function proofFile(id: string): string {
  return String(shardOf(id, PROOF_SHARDS));
}

/** Undefined if the site has no such proof. */
export async function downloadProof(id: string): Promise<PackedProof | undefined> {
  const proofs = await downloadJson<readonly PackedProof[]>(`${PROOFS_PATH}${proofFile(id)}.json`, "the proof");
  return proofs.find((proof) => proof.id === id);
}
