import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fragmentOf, openFragment } from "./link.ts";

const pack = (text, version = 1) => `v${version}.${deflateSync(text).toString("base64url")}`;
const SAVED = { source: 'alice.put("hand", "Æther “Quoted” 🂡");\n'.repeat(5), step: 3 };

describe("share links", () => {
  it("give back any script and step", async () => {
    const property = fc.asyncProperty(fc.string({ unit: "binary", maxLength: 300 }), fc.nat(), async (source, step) => {
      const fragment = await fragmentOf({ source, step });
      expect(fragment).toMatch(/^v1\.[\w-]+$/);
      expect(await openFragment(fragment)).toEqual({ ok: true, saved: { source, step } });
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it("still open as version 1 wrote them", async () => {
    const { fragment, source, step } = JSON.parse(readFileSync("tests/fixtures/link-v1.json", "utf8"));
    expect(await openFragment(fragment)).toEqual({ ok: true, saved: { source, step } });
  });

  it("survive the full stop of the sentence that they end", async () => {
    expect(await openFragment(`${await fragmentOf(SAVED)}).`)).toEqual({ ok: true, saved: SAVED });
  });

  it("when mutated, give the very same script or a refusal, never another script", async () => {
    const valid = await fragmentOf(SAVED);
    const edit = fc.tuple(fc.nat(valid.length), fc.nat(20), fc.string({ maxLength: 4 }));
    let refused = 0;
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const opened = await openFragment(
        edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), valid),
      );
      if (opened.ok) return void expect(opened.saved).toEqual(SAVED);
      expect(opened.message).toMatch(/^This link /);
      refused++;
    });
    await fc.assert(property, { seed: 2, numRuns: 500 });
    expect(refused).toBeGreaterThan(400);
  });

  it.each([
    [pack("null"), /damaged/],
    [pack('{"source":1,"step":0}'), /damaged/],
    [pack('{"source":"","step":-1}'), /damaged/],
    [pack("[".repeat(100_000)), /damaged/],
    [pack('{"source":"","step":0}', 2), /newer version/],
    [pack(Buffer.alloc(50_000_000, " ")), /more than 400 KB/],
    [`v1.${"A".repeat(900_000)}`, /more than 400 KB/],
  ])("refuse bad content %#", async (fragment, message) => {
    expect(await openFragment(fragment)).toEqual({ ok: false, message: expect.stringMatching(message) });
  });
});
