/** The printed names of the cards, for search and the card picker. */
import type { APIContext, GetStaticPathsResult } from "astro";
import { loadReference } from "../../../reference/load.ts";
import { printedNameFiles } from "../../../reference/printed-name-files.ts";

export function getStaticPaths(): GetStaticPathsResult {
  const files = [...printedNameFiles(loadReference())];
  return files.map(([name, make]) => ({ params: { file: name.replace(".bin", "") }, props: { make } }));
}

export function GET({ props }: APIContext<{ make: () => Buffer<ArrayBuffer> }>): Response {
  return new Response(props.make(), { headers: { "Content-Type": "application/octet-stream" } });
}
