import { expect, it } from "vitest";
import { runProof, scenarioIds } from "../../library/proofs.ts";
import { MAX_TEXT } from "../../scenario/text-limit.ts";
import { MAX_REPLY } from "./protocol.ts";
import { readReply } from "./reply.ts";

const read = (report) => readReply(JSON.stringify({ kind: "run", report, log: [] }));
const sample = () => runProof("choices/banner-countered").report;

it("lets the story and boards of real proofs through unchanged", () => {
  const ids = scenarioIds(".").filter((_, index) => index % 40 === 0);
  expect(ids).not.toEqual([]);
  for (const id of ids) {
    const { report } = runProof(id);
    const { steps, claims, boards, objects } = read(report).report ?? {};
    expect({ steps, claims, boards, objects }, id).toEqual({
      steps: report.steps,
      claims: report.claims,
      boards: report.boards,
      objects: report.objects,
    });
  }
});

it("cuts long text, and drops a rule that is no rule number", () => {
  const steps = [{ kind: "event", text: "x".repeat(9000), rule: "../elsewhere", board: 0 }];
  expect(read({ ...sample(), steps }).report.steps).toEqual([
    { kind: "event", text: `${"x".repeat(MAX_TEXT)}…`, board: 0 },
  ]);
});

it("refuses what is misshapen, points nowhere or is too large", () => {
  expect(readReply({}).kind).toBe("broken");
  expect(read({ ...sample(), message: { type: "img" } }).kind).toBe("broken");
  expect(read({ ...sample(), steps: [{ kind: "event", text: "", board: 999 }] }).kind).toBe("broken");
  expect(readReply(" ".repeat(MAX_REPLY + 1)).kind).toBe("too large");
});
