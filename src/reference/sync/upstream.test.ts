import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { guidePdf, regularPdf } from "../../../tests/support/invented-policy.ts";
import { lacksOfficial, officialFile } from "../../../tests/support/official-files.ts";
import { PATIENCE } from "./download.ts";
import { importData } from "./import.ts";
import { downloadSources, rulesLink } from "./upstream.ts";

const source = (name) => readFileSync(`tests/fixtures/data-sources/${name}`);
const CARDS = gzipSync(source("oracle-cards.jsonl"));
const COUNTS = { rules: 8, glossary: 3, cards: 4, rulings: 4 };
const listing = (cards, rulings) =>
  JSON.stringify({
    data: [
      { type: "oracle_cards", ...cards },
      { type: "rulings", ...rulings },
    ],
  });
const REPLIES = {
  "/rules": '<a href="/MagicCompRules 20310203.pdf">PDF</a> <a href="/MagicCompRules 20310203.txt">TXT</a>',
  "/MagicCompRules%2020310203.txt": source("MagicCompRules 20310203.txt"),
  "/bulk": listing({ jsonl_download_uri: "/cards" }, { download_uri: "/rulings" }),
  "/cards": CARDS,
  "/rulings": source("rulings.jsonl"),
};

/** A reply is a body, or a function of the response and how often its address has been asked for. */
async function sync(changed = {}, patience = {}, languages = false) {
  const requests = [];
  const said = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers, at: performance.now() });
    const reply = { ...REPLIES, ...changed }[request.url];
    if (typeof reply === "function") reply(response, requests.filter(({ url }) => url === request.url).length);
    else response.writeHead(reply === undefined ? 404 : 200).end(reply);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const folder = mkdtempSync(join(tmpdir(), "judgecall-"));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const upstream = {
    rulesPage: `${origin}/rules`,
    bulkData: `${origin}/bulk`,
    policyPage: "/documents" in changed ? `${origin}/documents` : undefined,
    languages,
    patience: { attempts: 3, silence: 60_000, firstWait: 1, blockedWait: 1, longestWait: 5000, ...patience },
  };
  const say = (line) => said.push(line);
  const result = await importData(folder, (scratch) => downloadSources(upstream, scratch, say), say).catch(
    (error) => error.message,
  );
  return { result, requests, said, left: readdirSync(folder) };
}

test("downloads all three, with the headers that Scryfall requires", async () => {
  const { result, requests, left } = await sync();
  expect(result).toEqual(COUNTS);
  expect(left).toEqual(["cards.jsonl", "rules"]);
  expect(requests.find(({ url }) => url === "/bulk").headers).toMatchObject({
    "user-agent": "Judgecall/1.0",
    accept: "application/json",
  });
});

test("waits as long as Retry-After asks", async () => {
  const { result, requests } = await sync({
    "/cards": (response, nth) =>
      nth === 1 ? response.writeHead(429, { "Retry-After": "1" }).end() : response.end(CARDS),
  });
  const [first, second] = requests.filter(({ url }) => url === "/cards");
  expect(result).toEqual(COUNTS);
  expect(second.at - first.at).toBeGreaterThan(950);
});

test("outwaits Scryfall's block after a 429 that doesn't say how long", async () => {
  expect(PATIENCE.blockedWait).toBeGreaterThan(30_000);
  const cards = (response, nth) => (nth === 1 ? response.writeHead(429).end() : response.end(CARDS));
  const { result, requests } = await sync({ "/cards": cards }, { blockedWait: 300 });
  const [first, second] = requests.filter(({ url }) => url === "/cards");
  expect(result).toEqual(COUNTS);
  expect(second.at - first.at).toBeGreaterThan(280);
});

test("starts again after a dropped connection and after silence", async () => {
  function cards(response, nth) {
    if (nth > 2) response.end(CARDS);
    else
      response
        .writeHead(200, { "Content-Length": CARDS.length })
        .write(CARDS.subarray(0, 50), () => nth === 1 && response.destroy());
  }
  const { result, said } = await sync({ "/cards": cards }, { silence: 1000, attempts: 8 });
  expect(result).toEqual(COUNTS);
  expect(said.join("\n")).toMatch(/connection failed.*timed out/s);
});

test.each([
  ["/cards", (response) => response.writeHead(503).end(), /\/cards .*503.*last of 3 attempts/, 3],
  ["/cards", undefined, /\/cards .*404.*--from DIR/, 1],
  [
    "/cards",
    (response) => response.writeHead(429, { "Retry-After": new Date(Date.now() + 1e7).toUTCString() }).end(),
    /asks us to wait/,
    1,
  ],
  ["/cards", "<html>Sign in</html>", /\/cards .*web page/, 1],
  ["/rulings", gzipSync(REPLIES["/rulings"]).subarray(0, 90), /\/rulings .*cut short/, 1],
  ["/bulk", "<html>Sign in</html>", /\/bulk .*web page/, 1],
  ["/bulk", '{"data":[]}', /no "oracle_cards" file/, 1],
  ["/bulk", listing({ download_uri: "file:///cards" }, {}), /not a web address/, 1],
  ["/bulk", " ".repeat(17 * 1024 * 1024), /larger than the limit/, 1],
  ["/rules", "<p>Moved</p>", /\/rules .*no link/, 1],
])("a bad %s, case %#, is named and stores nothing", async (path, reply, message, tries) => {
  const { result, requests, left } = await sync({ [path]: reply });
  expect(result).toMatch(message);
  expect(requests.filter(({ url }) => url === path)).toHaveLength(tries);
  expect(left).toEqual([]);
});

const DOCUMENTS = {
  "/documents": String.raw`<a href="/wpn/MTG_IPG_2031Mar03_JA.pdf">IPG</a> <a href="/wpn/mtg ipg 2030 en.pdf">Old</a>
    <a href="/wpn/poster.pdf">Poster</a> <a class="file" href="/wpn/0304.PDF?v=2">Judging at Regular REL</a>
    <script>{title:"Guide",url:"\u002Fother\u002FMTG_IPG_3Mar31_EN.pdf"}</script>`,
  "/wpn/mtg%20ipg%202030%20en.pdf": guidePdf({ date: "June 1, 2030" }),
  "/other/MTG_IPG_3Mar31_EN.pdf": guidePdf(),
  "/wpn/0304.PDF?v=2": regularPdf(),
};

test("downloads the English tournament documents from links and script data, and says which it lacks", async () => {
  const { result, requests, said } = await sync(DOCUMENTS);
  expect(result).toEqual({ ...COUNTS, policy: { ipg: "2031-03-03", jar: "2031-03-04" } });
  expect(requests.filter(({ url }) => /_JA|poster/.test(url))).toEqual([]);
  expect(said.join("\n")).toMatch(/No link leads to "Magic Tournament Rules".*--policy FILE/);
}, 60_000);

test.each([
  [
    "/documents",
    (response) => response.writeHead(503).end(),
    /503.*goes on without the tournament documents/,
    undefined,
  ],
  ["/wpn/0304.PDF?v=2", undefined, /404.*goes on without/, { ipg: "2031-03-03" }],
  ["/wpn/0304.PDF?v=2", "<html>Sign in</html>", /web page.*goes on without/, { ipg: "2031-03-03" }],
])("a bad %s, case %#, is reported and the rest is synced", async (path, reply, message, policy) => {
  const { result, said } = await sync({ ...DOCUMENTS, [path]: reply });
  expect(result).toEqual({ ...COUNTS, policy });
  expect(said.join("\n")).toMatch(message);
});

test("downloads the file of every printing only when languages are asked for", async () => {
  const { data } = JSON.parse(REPLIES["/bulk"]);
  const replies = {
    "/bulk": JSON.stringify({ data: [...data, { type: "all_cards", jsonl_download_uri: "/all" }] }),
    "/all": gzipSync('{"oracle_id":"00000002-test","name":"Mossy Tiddler","lang":"de","printed_name":"Moosfrosch"}'),
  };
  expect((await sync(replies)).result).toEqual(COUNTS);
  expect((await sync(replies, {}, true)).result).toEqual({ ...COUNTS, names: 1 });
});

test("finds the latest rules link, escaped or not", () => {
  const page = "https://example.test/en/rules/";
  const script = String.raw`{\"url\":\"https:\u002F\u002Fexample.test\u002FMagicCompRules%2020310203.txt\"}`;
  expect(rulesLink(`<a href='/MagicCompRules 20300101.txt'>Old</a>${script}`, page)).toBe(
    "https://example.test/MagicCompRules%2020310203.txt",
  );
});

test.skipIf(lacksOfficial("samples"))("replays Scryfall's real replies", async () => {
  const sample = (name) => readFileSync(officialFile(`samples/${name}`), "utf8");
  const { result } = await sync({
    "/bulk": sample("bulk-data-listing-2026-07-31.json").replace(/https:\/\/[^/]+/g, ""),
    "/oracle-cards/oracle-cards-20260731210300.jsonl.gz": gzipSync(sample("cards-2026-07.jsonl")),
    "/rulings/rulings-20260731210039.jsonl.gz": gzipSync(sample("rulings-2026-07.jsonl")),
  });
  const records = (name) =>
    sample(name)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const cards = records("cards-2026-07.jsonl").filter(
    ({ layout }) => !/token|emblem|art_series|front_card/.test(layout),
  );
  const ids = new Set(cards.map((card) => card.oracle_id ?? card.card_faces[0].oracle_id));
  const rulings = records("rulings-2026-07.jsonl").filter((ruling) => ids.has(ruling.oracle_id));
  expect(result).toMatchObject({ cards: ids.size, rulings: rulings.length });
});
