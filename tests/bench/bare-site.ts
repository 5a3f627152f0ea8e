/** The build's baseline: the same cards and rulings written by Astro with no layout, and indexed by stock Pagefind. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { toolScript } from "../../src/cli/tools.ts";
import type { Reference } from "../../src/reference/model.ts";
import { measure, SCRATCH } from "./measure.ts";
import type { Cost } from "./table.ts";

const PAGE = `---
import { readFileSync } from "node:fs";
export function getStaticPaths() {
  return JSON.parse(readFileSync("cards.json", "utf8")).map((card) => ({ params: { slug: card.slug }, props: card }));
}
const { name, faces, rulings } = Astro.props;
---
<html lang="en">
  <head><meta charset="utf-8" /><title>{name}</title></head>
  <body>
    <h1>{name}</h1>
    {faces.map((face) => <section><p>{face.manaCost}</p><p>{face.typeLine}</p><p>{face.text}</p></section>)}
    <ul>{rulings.map((ruling) => <li id={"r-" + ruling.id}><time>{ruling.dates[0]}</time> {ruling.text}</li>)}</ul>
  </body>
</html>
`;

export async function measureBareSite({ cards, rulings }: Reference): Promise<{ pages: Cost; index: Cost }> {
  const folder = join(SCRATCH, "bare");
  const records = cards.map(({ slug, name, faces, rulings: own }) => ({
    ...{ slug, name, faces },
    rulings: own.map(({ id, dates }) => ({ id, dates, text: rulings.get(id)?.text })),
  }));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "src/pages/cards"), { recursive: true });
  writeFileSync(join(folder, "cards.json"), JSON.stringify(records));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(folder, "src/pages/cards/[slug].astro"), PAGE);

  const pages = await measure([toolScript("astro"), "build", "--silent"], {}, folder);
  const index = await measure(
    [resolve("node_modules/pagefind/lib/runner/bin.cjs"), "--site", "dist", "--silent"],
    {},
    folder,
  );
  rmSync(folder, { recursive: true, force: true });
  return { pages, index };
}
