import { expect, it } from "vitest";
import { verdictOf, withPrecedent } from "./verdict.ts";

const SOURCE = "first();\nsecond();";
const claim = (text, held) => ({ text, held, instead: held ? undefined : "Bob is at 2 life." });
const precedent = withPrecedent({ claims: new Set(), lines: new Set() }, SOURCE, { claims: [claim("Old", true)] });
const verdict = (report, source = SOURCE, previous = undefined) =>
  verdictOf({ report: { claims: [], steps: [], about: [], boards: [], ...report } }, source, precedent, previous);
const DRAWS = { subject: "Alice", of: "Alice", topic: "draw", is: "draws a card", isNot: "no longer draws" };

it("tells a proof's claims as its outcome, or one of them where they are long", () => {
  expect(verdict({ claims: [claim("Old", true), claim("New", true)] })).toEqual({
    tone: "good",
    headline: "Old. New.",
  });
  expect(verdict({ claims: [claim("Long ".repeat(30), true), claim("Last", true)] }).headline).toBe("Last.");
});

it("tells a game without claims by what came of it", () => {
  expect(verdict({ facts: [DRAWS] })).toEqual({ tone: "plain", headline: "Alice draws a card." });
  expect(verdict({ facts: [] }).headline).toBe("Free play");
});

it("says what a change has made different", () => {
  const changed = verdict({ claims: [claim("Old", false)], facts: [] }, SOURCE, { facts: [DRAWS] });
  expect(changed).toEqual({ tone: "warn", headline: "Alice no longer draws." });
});

it("calls a claim that used to hold a changed outcome, and a new false one a failure", () => {
  const besides = "Bob is at 2 life.";
  expect(verdict({ claims: [claim("Old", false)] })).toEqual({ tone: "warn", headline: "No longer so: Old.", besides });
  expect(verdict({ claims: [claim("New", false)] })).toEqual({ tone: "bad", headline: "Not so: New.", besides });
});

it("blames a line only if the reader wrote it", () => {
  const problem = { kind: "illegal", line: 2, message: "No target." };
  expect(verdict({ problem }, "other();\n  second();").tone).toBe("warn");
  expect(verdict({ problem }, "first();\nother();")).toMatchObject({ tone: "bad", detail: "Line 2: No target." });
});

it("never calls a run that ended early good, whatever held before", () => {
  const problem = { kind: "unsupported", line: 2, message: "Can't read it." };
  expect(verdict({ claims: [claim("Old", true)], problem }).headline).toBe("The engine can't play this");
});
