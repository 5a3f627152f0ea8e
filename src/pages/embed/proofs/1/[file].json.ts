import type { APIContext, GetStaticPathsResult } from "astro";
import { runProof } from "../../../../library/proofs.ts";
import { type PackedProof, PROOF_SHARDS, proofFile } from "../../../../playground/downloads/proofs.ts";
import { perLibrary } from "../../../../site/per-library.ts";
import { homesOfProofs } from "../../../../site/proof-homes.ts";

const byFile = perLibrary(() => Map.groupBy(homesOfProofs(), ([id]): string => proofFile(id)));

export function getStaticPaths(): GetStaticPathsResult {
  return Array.from({ length: PROOF_SHARDS }, (_, file: number) => ({ params: { file: String(file) } }));
}

export function GET({ params }: APIContext): Response {
  const homes = byFile().get(params.file ?? "") ?? [];
  return Response.json(
    homes.map(([id, { title, url }]): PackedProof => ({ id, source: runProof(id).source, title, url })),
  );
}
