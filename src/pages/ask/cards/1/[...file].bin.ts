/** The cards' dossiers under the dev server. In a build the second thread writes them. */
import type { APIContext, GetStaticPathsResult } from "astro";
import { dossierFiles } from "../../../../site/dossiers.ts";

export function getStaticPaths(): GetStaticPathsResult {
  const paths = import.meta.env.DEV ? [...dossierFiles().keys()] : [];
  return paths.map((path: string) => ({ params: { file: path.replace(/\.bin$/, "") } }));
}

export function GET({ params }: APIContext): Response {
  const headers = { "Content-Type": "application/octet-stream" };
  return new Response(dossierFiles().get(`${params.file}.bin`), { headers });
}
