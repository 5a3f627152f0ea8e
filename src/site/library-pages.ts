/** Finds the MDX behind the library's pages. */
import type { MDXInstance } from "astro";
import { loadLibrary } from "../library/load.ts";
import type { Page } from "../library/model.ts";
import { href } from "../markup/href.ts";

type Compiled = MDXInstance<Record<string, unknown>>;

const modules = import.meta.glob<Compiled>("/content/**/*.mdx");

export function compiledPage(page: Page): Promise<Compiled> {
  const load = modules[`/${page.file}`];
  if (!load) throw new Error(`${page.file} was not compiled. A page's name must end in ".mdx", in lower case.`);
  return load();
}

/** The page being rendered at an address. */
export function pageAt({ pathname }: URL): Page | undefined {
  const path = pathname.replace(/\/?$/, "/");
  return loadLibrary().pages.find((page: Page): boolean => href(page.url) === path);
}
