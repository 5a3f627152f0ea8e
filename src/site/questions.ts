import type { Page } from "../library/model.ts";
import { href } from "../markup/href.ts";
import { symbolsHtml } from "../markup/symbols.ts";

export type Question = Pick<Page, "title" | "description" | "url">;

/** A list of pages, each with its answer in short. */
export function questionsHtml(pages: readonly Question[]): string {
  const itemHtml = ({ title, description, url }: Question): string =>
    `<li><a href="${href(url)}">${symbolsHtml(title)}</a><p>${symbolsHtml(description)}</p></li>`;
  return `<ol class="questions">${pages.map(itemHtml).join("")}</ol>`;
}
