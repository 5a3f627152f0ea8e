/** The PDF that each tournament document was read from, for what its page can't carry over. */
import type { APIContext, GetStaticPathsResult } from "astro";
import { dataFolder, loadReference } from "../../reference/load.ts";
import type { PolicyDocument } from "../../reference/policy/model.ts";
import { readStoredPdf } from "../../reference/store.ts";

export function getStaticPaths(): GetStaticPathsResult {
  return loadReference().policy.flatMap(
    (document: PolicyDocument): GetStaticPathsResult =>
      document.source === "pdf" ? [{ params: { kind: document.kind }, props: { document } }] : [],
  );
}

export function GET({ props }: APIContext<{ document: PolicyDocument }>): Response {
  return new Response(readStoredPdf(dataFolder(), props.document), { headers: { "Content-Type": "application/pdf" } });
}
