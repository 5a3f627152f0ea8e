/** Opens a PDF with PDF.js, and reads it by its tags or, if it has none, by the places of its words. */
import { getDocumentProxy } from "unpdf";
import type { PDFDocumentProxy, PDFPageProxy } from "unpdf/pdfjs";
import { z } from "zod";
import type { Passage } from "./passage.ts";
import { plainText, type Run, runsOn } from "./pdf-page.ts";
import { idsIn, passagesOfPage, type Tag } from "./pdf-tags.ts";
import { passagesOfText } from "./text.ts";

/** Pages link to these, so anything but a web address is dropped. */
const webLink = z.object({ id: z.string(), url: z.string().regex(/^https?:\/\/[^\s"<>]+$/) });

/** In characters. A page's number and running title are rightly untagged; more than that would be lost text. */
const MOST_UNTAGGED = 80;

async function addressesOn(page: PDFPageProxy): Promise<Map<string, string>> {
  const addresses = new Map<string, string>();
  for (const annotation of await page.getAnnotations()) {
    const { data } = webLink.safeParse(annotation);
    if (data) addresses.set(data.id, data.url);
  }
  return addresses;
}

function isWhollyTagged(runs: readonly Run[], root: Tag): boolean {
  const tagged = new Set<string | undefined>(idsIn(root));
  const untagged = runs.map(({ mark, text }: Run): string => (tagged.has(mark) ? "" : text));
  return untagged.join("").trim().length <= MOST_UNTAGGED;
}

async function passagesIn(pdf: PDFDocumentProxy, mostPages: number): Promise<Passage[]> {
  const texts: string[] = [];
  let tagged: Passage[] | undefined = [];
  for (let number = 1; number <= Math.min(pdf.numPages, mostPages); number++) {
    const page = await pdf.getPage(number);
    const runs = await runsOn(page);
    const root: Tag | null = await page.getStructTree();
    // The page's own number may be drawn anywhere, so it is taken out and put at the top.
    texts.push(`${number}\n${plainText(runs).replace(new RegExp(`^${number}$`, "m"), "")}`);
    if (runs.length === 0 && !root) continue;
    if (!root || !isWhollyTagged(runs, root)) tagged = undefined;
    else tagged?.push(...passagesOfPage(root, { number, runs, addresses: await addressesOn(page) }));
  }
  return tagged?.length ? tagged : passagesOfText(texts.join("\n"));
}

/** The passages of the first `mostPages` pages, and how many pages there are. Throws if the PDF is damaged or locked. */
export async function readPdf(bytes: Uint8Array, mostPages: number): Promise<{ passages: Passage[]; pages: number }> {
  // PDF.js takes over the bytes that it is given, and would print its warnings among a command's output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    return { passages: await passagesIn(pdf, mostPages), pages: pdf.numPages };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
