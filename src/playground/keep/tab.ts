/**
 * What one tab remembers over a reload, in sessionStorage. Version 1 is JSON `{version, ...fields}` under "judgecall:tab:"
 * and a name.
 */
import * as z from "zod/mini";

const VERSION = 1;
/** In characters of script. The oldest changes that can be undone are forgotten first. */
const MOST_KEPT = 1_000_000;

const saved = z.object({ source: z.string(), step: z.int().check(z.nonnegative()) });
const history = z.object({ original: saved, current: saved, undoable: z.array(saved), displaced: z.optional(saved) });
const proposal = z.object({ title: z.string(), topic: z.string(), about: z.string() });

export type TabHistory = z.infer<typeof history>;
/** The fields of the form that exports a proof. */
export type Proposal = z.infer<typeof proposal>;

function read<Fields>(name: string, shape: z.ZodMiniType<Fields>): Fields | undefined {
  try {
    const data = JSON.parse(sessionStorage.getItem(`judgecall:tab:${name}`) ?? "null");
    return data?.version === VERSION ? shape.parse(data) : undefined;
  } catch {
    return undefined;
  }
}

/** Where storage is off or full, the tab remembers nothing. */
function write(name: string, fields: TabHistory | Proposal): void {
  try {
    sessionStorage.setItem(`judgecall:tab:${name}`, JSON.stringify({ version: VERSION, ...fields }));
  } catch {}
}

export function readHistory(name: string): TabHistory | undefined {
  return read(`history:${name}`, history);
}

export function writeHistory(name: string, { undoable, ...rest }: TabHistory): void {
  let size = 0;
  const tooOld = undoable.findLastIndex(({ source }) => {
    size += source.length;
    return size > MOST_KEPT;
  });
  write(`history:${name}`, { ...rest, undoable: undoable.slice(tooOld + 1) });
}

export function readProposal(name: string): Proposal | undefined {
  return read(`export:${name}`, proposal);
}

export function writeProposal(name: string, fields: Proposal): void {
  write(`export:${name}`, fields);
}
