/** Sync at the size of the synced data and at ten times it. */
import { createWriteStream, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { loadReference } from "../../src/reference/load.ts";
import type { OfficialFace, Reference } from "../../src/reference/model.ts";
import { readCardsHeader } from "../../src/reference/store.ts";
import { measure, megabytes, SCRATCH, seconds } from "./measure.ts";
import type { Cost, Table } from "./table.ts";

const LIMIT = 1e9;

/** Stands in for the fields that sync passes over, which make one of Scryfall's cards about 4.5 kB. */
const IGNORED = Object.fromEntries(
  Array.from({ length: 60 }, (_: unknown, at: number): [string, string] => [`field_${at}`, "x".repeat(45)]),
);

function scryfallFace(face: OfficialFace, copy: number): object {
  const { name, manaCost, typeLine, text, imageUrl, ...stats } = face;
  return {
    ...stats,
    name: `${name} ${copy}`,
    mana_cost: manaCost,
    type_line: typeLine,
    oracle_text: `${text} ${copy}`,
    image_uris: { normal: imageUrl },
  };
}

function* cardLines({ cards }: Reference, copies: number): Generator<string> {
  for (let copy = 0; copy < copies; copy++) {
    for (const card of cards) {
      const faces = card.faces.map((face: OfficialFace): object => scryfallFace(face, copy));
      yield `${JSON.stringify({
        ...IGNORED,
        ...(faces.length > 1 ? { card_faces: faces } : faces[0]),
        oracle_id: `${card.oracleId}${copy}`,
        name: `${card.name} ${copy}`,
        layout: card.layout,
        keywords: card.keywords,
        legalities: { vintage: card.tournament ? "legal" : "not_legal" },
        edhrec_rank: card.edhrecRank,
        scryfall_uri: card.scryfallUrl,
      })}\n`;
    }
  }
}

function* rulingLines({ cards, rulings }: Reference, copies: number): Generator<string> {
  for (let copy = 0; copy < copies; copy++) {
    for (const card of cards) {
      for (const { id, dates, source } of card.rulings) {
        const ruling = { oracle_id: `${card.oracleId}${copy}`, source, comment: `${rulings.get(id)?.text} ${copy}` };
        for (const date of dates) yield `${JSON.stringify({ ...ruling, published_at: date })}\n`;
      }
    }
  }
}

/** One write for each line would take longer than the sync. */
function* batched(lines: Iterable<string>): Generator<string> {
  let batch = "";
  for (const line of lines) {
    batch += line;
    if (batch.length < 1e6) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

async function measureSync(reference: Reference, copies: number): Promise<Cost & { size: string }> {
  const folder = join(SCRATCH, `sync-${copies}`);
  mkdirSync(folder, { recursive: true });
  try {
    const files = { "oracle-cards": cardLines(reference, copies), rulings: rulingLines(reference, copies) };
    for (const [name, lines] of Object.entries(files)) {
      await pipeline(batched(lines), createGzip({ level: 1 }), createWriteStream(join(folder, `${name}.jsonl.gz`)));
    }
    const data = join(folder, "data");
    const cost = await measure(["src/cli/sync.ts", "--from", folder], { JUDGECALL_DATA: data });
    const stored = readCardsHeader(data);
    if (stored?.cards !== reference.cards.length * copies) throw new Error("The sync that was measured lost cards.");
    return {
      ...cost,
      size: `${stored.cards.toLocaleString("en-US")} cards, ${stored.rulings.toLocaleString("en-US")} rulings`,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export default async function sync(): Promise<Table[]> {
  const reference = loadReference();
  if (reference.cards.length === 0) throw new Error("It needs the official data. Run `npm run sync`.");
  const once = await measureSync(reference, 1);
  const tenfold = await measureSync(reference, 10);
  const rows = [
    {
      what: "Time at ten times the size",
      measured: seconds(tenfold.seconds),
      baseline: seconds(once.seconds),
      target: "at most 10 times",
      met: tenfold.seconds <= 10 * once.seconds,
    },
    {
      what: "Peak memory at ten times the size",
      measured: megabytes(tenfold.bytes),
      baseline: megabytes(once.bytes),
      target: "at most 10 times, and under 1 GB",
      met: tenfold.bytes <= 10 * once.bytes && tenfold.bytes < LIMIT,
    },
  ];
  const method = `The synced cards and rulings are written back in Scryfall's format, once (the baseline: ${once.size}) and in ten copies with distinct ids, names and texts (${tenfold.size}), then imported by the sync command. One run each.`;
  return [{ title: "Sync", method, rows }];
}
