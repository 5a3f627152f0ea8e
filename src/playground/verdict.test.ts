import { expect, it } from "vitest";
import { verdictOf, withPrecedent } from "./verdict.ts";

const SOURCE = "first();\nsecond();";
const claim = (text, held) => ({ text, held, expected: "1", actual: held ? "1" : "2" });
const precedent = withPrecedent({ claims: new Set(), lines: new Set() }, SOURCE, { claims: [claim("old", true)] });
const verdict = (report, source = SOURCE) => verdictOf({ report: { claims: [], ...report } }, source, precedent);

it("calls a claim that used to hold a changed outcome, and a new false one a failure", () => {
  expect(verdict({ claims: [claim("old", true), claim("new", true)] })).toEqual({
    tone: "good",
    headline: "Both claims hold",
  });
  expect(verdict({ claims: [claim("old", false), claim("new", true)] })).toEqual({
    tone: "warn",
    headline: "Outcome changed: 1 of 2 claims no longer holds",
  });
  expect(verdict({ claims: [claim("new", false)] })).toEqual({ tone: "bad", headline: "Not proved: the claim fails" });
});

it("blames a line only if the reader wrote it", () => {
  const problem = { kind: "illegal", line: 2, message: "No target." };
  expect(verdict({ problem }, "other();\n  second();").headline).toMatch(/^Outcome changed/);
  expect(verdict({ problem }, "first();\nother();")).toMatchObject({ tone: "bad", detail: "Line 2: No target." });
});

it("never calls a run that ended early good, whatever held before", () => {
  const problem = { kind: "unsupported", line: 2, message: "Can't read it." };
  expect(verdict({ claims: [claim("old", true)], problem }).headline).toBe("The engine can't play this");
});
