/** A tournament document, from Wizards' PDF or from the text of one. */
import { DataError } from "../../data-error.ts";
import { decodeText } from "../../decode-text.ts";
import type { PolicyDocument } from "../../policy/model.ts";
import { LARGEST_POLICY_FILE, LONGEST_POLICY_TEXT, MOST_POLICY_PAGES, MOST_POLICY_PASSAGES } from "../limits.ts";
import type { Objection } from "../shrinkage.ts";
import { refuseGarbled, refuseOtherFormats, type SourceFile, wholeFile } from "../source-file.ts";
import { FROM_WPN, isDocumentStart, outline } from "./outline.ts";
import type { Passage } from "./passage.ts";
import { passagesOfText } from "./text.ts";

export interface ReadPolicy {
  readonly document: PolicyDocument;
  /** The PDF that it was read from. */
  readonly pdf: Buffer | undefined;
}

function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, 1024).includes("%PDF-");
}

function tooLong(place: string): DataError {
  return new DataError(place, "This is far longer than any tournament document.", FROM_WPN);
}

async function opened(
  bytes: Buffer,
  place: string,
  mostPages: number,
): Promise<{ passages: Passage[]; pages: number }> {
  // PDF.js is large, and a sync without PDFs has no need of it.
  const { readPdf } = await import("./pdf.ts");
  return readPdf(bytes, mostPages).catch((error: Error): never => {
    const locked = error.name === "PasswordException";
    throw new DataError(place, locked ? "The PDF needs a password." : "The PDF is cut short or damaged.", FROM_WPN);
  });
}

async function passagesOf(bytes: Buffer, place: string): Promise<Passage[]> {
  if (isPdf(bytes)) {
    const { passages, pages } = await opened(bytes, place, MOST_POLICY_PAGES);
    if (pages > MOST_POLICY_PAGES) throw tooLong(place);
    return passages;
  }
  refuseOtherFormats(bytes, place, "a tournament document as a PDF or as text", FROM_WPN);
  if (bytes.length > LONGEST_POLICY_TEXT) throw tooLong(place);
  const text = decodeText(bytes);
  refuseGarbled(text, place, FROM_WPN);
  return passagesOfText(text.normalize());
}

/** Throws a DataError that names the file unless it holds a whole document. */
export async function readPolicyFile(file: SourceFile, object: Objection): Promise<ReadPolicy> {
  const bytes = await wholeFile(file, LARGEST_POLICY_FILE, "a tournament document", FROM_WPN);
  const passages = await passagesOf(bytes, file.place);
  if (passages.length > MOST_POLICY_PASSAGES) throw tooLong(file.place);
  const pdf = isPdf(bytes) ? bytes : undefined;
  return { document: { ...outline(passages, file.place, object), source: pdf ? "pdf" : "text" }, pdf };
}

/** Whether a file opens with the title and date of a tournament document. One that can't be read doesn't. */
export async function isPolicyFile(path: string): Promise<boolean> {
  try {
    const bytes = await wholeFile({ path, place: path }, LARGEST_POLICY_FILE, "a tournament document", FROM_WPN);
    const start = isPdf(bytes)
      ? (await opened(bytes, path, 1)).passages
      : passagesOfText(decodeText(bytes.subarray(0, 4096)));
    return isDocumentStart(start);
  } catch (error) {
    if (error instanceof DataError) return false;
    throw error;
  }
}
