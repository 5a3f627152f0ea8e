import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { close } from "pagefind";
import { afterAll, expect, test } from "vitest";
import { libraryOf, PROOF, synced } from "../../../tests/fixtures/search-content.ts";
import { indexAt } from "../../../tests/fixtures/served-index.ts";
import { openSearch } from "../query/engine.ts";
import { buildIndex } from "./build-index.ts";
import { indexMiddleware } from "./dev-server.ts";

const cache = mkdtempSync(join(tmpdir(), "judgecall-search-"));
afterAll(async () => {
  await close();
  rmSync(cache, { recursive: true });
});

const edited = () => ({ ...synced(), library: libraryOf({ ...PROOF, body: "Bring a bucket." }) });

async function serving(build, use) {
  const problems = [];
  const middleware = indexMiddleware(build, (problem) => problems.push(problem));
  const server = createServer((request, response) =>
    middleware(request, response, () => response.writeHead(418).end()),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  await use(`http://127.0.0.1:${server.address().port}/base/pagefind/`, problems).finally(() => server.close());
}

test("editing a page rebuilds the library's part and takes the reference's from the cache", async () => {
  const [reference, , library] = (await buildIndex(synced(), cache)).folders.values();
  const written = statSync(join(reference, "0.bin")).mtimeMs;
  const after = [...(await buildIndex(edited(), cache)).folders.values()];
  expect([after[0], statSync(join(reference, "0.bin")).mtimeMs]).toEqual([reference, written]);
  expect(after[2]).not.toBe(library);
});

test("the dev server's index follows an edit", async () => {
  let index = await buildIndex(synced(), cache);
  await serving(
    async () => index,
    async (root) => {
      const count = async (query) => (await (await openSearch(indexAt(root)))({ query, limit: 5 })).results.length;
      expect(await count("bucket")).toBe(0);
      index = await buildIndex(edited(), cache);
      expect(await count("bucket")).toBe(1);
      expect((await fetch(`${root}${[...index.folders.keys()][0]}/..%2fpagefind.json`)).status).toBe(418);
    },
  );
});

test("a page that can't be read is reported", async () => {
  await serving(
    () => Promise.reject(new Error("vat.mdx:3 has no title")),
    async (root, problems) => {
      expect((await fetch(`${root}manifest.bin`)).status).toBe(500);
      expect(problems).toEqual([expect.stringContaining("vat.mdx:3")]);
    },
  );
});
