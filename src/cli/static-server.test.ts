import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../check/testing/sample-project.ts";
import { serveSite } from "./static-server.ts";

test("serves a folder under its base path, with the 404 page for all else", async () => {
  const root = folderWith({
    "site/index.html": "home",
    "site/404.html": "lost",
    "site/search/index.html": "search",
    "outside.txt": "no",
  });
  const server = await serveSite({ folder: join(root, "site"), base: "/j/" });
  onTestFinished(server.close);
  const get = async (path: string) => {
    const response = await fetch(new URL(server.url).origin + path);
    return `${response.status} ${response.url.replace(server.url, "")} ${await response.text()}`;
  };
  expect(await get("/")).toBe("200  home");
  expect(await get("/j/search?q=ox")).toBe("200 search/?q=ox search");
  for (const path of ["/j/nothing/", "/search/", "/j/..%2foutside.txt", "/j/%E0%A4%A", "/j/%00"]) {
    expect(await get(path)).toMatch(/^404 .* lost$/);
  }
});
