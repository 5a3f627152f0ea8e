import { expect, it } from "vitest";
import { lacksOfficial, officialFile } from "../../../tests/support/official-files.ts";
import { loadReference } from "../../reference/load.ts";
import { readCardFile } from "../../reference/sync/card-file.ts";
import { phraseUsage, placeOf } from "./readings.ts";

const NEWER = ["tla", "sos", "soc", "soa"].map((set) => `newer/${set}.jsonl.gz`);

/** The rules define these keywords and wordings, though no playable card in the data has them yet. */
const AWAITED =
  /blight|recruit|teamwork|partner|emerge from|empower|assimilate|dilemma|a sticker|^on _$|color identity|a deck with|may attach it to|have more than|now attacking/;

const synced = loadReference().cards;

it.skipIf(synced.length === 0 || lacksOfficial(...NEWER))(
  "every phrase serves a card or a keyword (needs the official data)",
  { timeout: 900_000 },
  async () => {
    const newer = await Promise.all(NEWER.map((file) => readCardFile(officialFile(file), file)));
    const idle = phraseUsage([...synced, ...newer.flat()]).filter(
      ([{ pattern }, cards]) => cards.size === 0 && !AWAITED.test(pattern),
    );
    expect(idle.map(([phrase]) => `${placeOf(phrase)} ${phrase.pattern}`)).toEqual([]);
  },
);
