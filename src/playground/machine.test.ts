import { describe, expect, it } from "vitest";
import { THE_END } from "./keep/saved.ts";
import { advance, initialState, isTouchable, savedOf } from "./machine.ts";

const reportOf = (length) => ({
  status: "passed",
  about: [],
  claims: [],
  boards: [],
  steps: Array.from({ length }, () => ({ kind: "action", text: "Something happens.", board: 0 })),
});
const FIRST = initialState("first", reportOf(5), "end");
const TOUCH = { change: { kind: "remove", statement: 1 } };
const ORIGINAL = { source: "first", step: THE_END };

const after = (state, ...events) => events.reduce((now, event) => advance(now, event, "end"), state);
const shownAs = (source, step = 5) => ({ source, run: { report: reportOf(5), log: [] }, step, point: { step } });
const finish = (state, outcome = { shown: shownAs(state.source) }) =>
  after(state, { type: "done", job: state.phase.job, outcome });
const changed = (state, source, touch = TOUCH) =>
  finish(after(state, { type: "touched", touch }), { shown: shownAs(source) });
const opened = (more) =>
  after(FIRST, { type: "opened", original: ORIGINAL, current: ORIGINAL, undoable: [], changing: false, ...more });
const REACHED = finish(after(FIRST, { type: "reached", snap: true }));

describe("opening", () => {
  it("needs no engine for the game that the build drew, nor to step through it", () => {
    expect(after(opened(), { type: "stepped", step: 2 })).toMatchObject({ phase: { is: "ready" }, step: 2 });
  });

  it("runs a draft, at its step", () => {
    const state = opened({ current: { source: "draft", step: 3 } });
    expect(state).toMatchObject({ source: "draft", ran: "first", phase: { job: { kind: "show", step: 3 } } });
  });

  it("holds a script that hung until it is run on purpose", () => {
    const held = opened({ current: { source: "loop", step: 0 }, hung: true });
    expect(after(held, { type: "stepped", step: 1 }, { type: "reached", snap: true }).phase.is).toBe("held");
    expect(after(held, { type: "run" }).phase.is).toBe("working");
  });
});

describe("a touch", () => {
  it("is ignored until there is a point that is up to date", () => {
    for (const state of [FIRST, after(REACHED, { type: "stepped", step: 1 })]) {
      expect(isTouchable(state)).toBe(false);
      expect(after(state, { type: "touched", touch: TOUCH })).toBe(state);
    }
  });

  it("changes the script, and can be undone", () => {
    const state = changed(REACHED, "second");
    expect(state).toMatchObject({ source: "second", ran: "second", undoable: [ORIGINAL] });
    expect(after(state, { type: "undo" })).toMatchObject({ source: "first", undoable: [] });
  });

  it("that is refused changes nothing, and says why until the reader moves on", () => {
    const refusal = { text: "No.", rule: "307.1" };
    const state = finish(after(REACHED, { type: "touched", touch: TOUCH }), { refusal });
    expect(state).toMatchObject({ source: "first", undoable: [], refusal, phase: { is: "ready" } });
    expect(after(state, { type: "stepped", step: 1 }).refusal).toBeUndefined();
  });

  it("is not dropped by a step of the timeline", () => {
    const state = after(REACHED, { type: "touched", touch: TOUCH });
    expect(after(state, { type: "stepped", step: 1 })).toBe(state);
  });

  it("can be exchanged for the one that was meant, as one change to undo", () => {
    const placed = changed(REACHED, "placed", { ...TOUCH, remark: { text: "", instead: { label: "", touch: TOUCH } } });
    const working = after(placed, { type: "instead" });
    expect(working.phase.job.from).toBe("first");
    expect(finish(working, { shown: shownAs("played") })).toMatchObject({ source: "played", undoable: [ORIGINAL] });
  });
});

describe("typing", () => {
  const typed = after(REACHED, { type: "typed", source: "a" }, { type: "typed", source: "ab" });

  it("is one change to undo, and leaves the last run marked as another script's", () => {
    expect(typed).toMatchObject({ source: "ab", ran: "first", undoable: [ORIGINAL], point: undefined });
  });

  it("overtakes a run, whose result then changes nothing", () => {
    const running = after(typed, { type: "run" });
    const later = after(running, { type: "typed", source: "abc" });
    expect(after(later, { type: "done", job: running.phase.job, outcome: { shown: shownAs("ab") } })).toBe(later);
  });
});

it("tries a job again after a failed download", () => {
  const working = after(REACHED, { type: "touched", touch: TOUCH });
  const offline = after(working, { type: "download failed", job: working.phase.job, message: "Offline." });
  expect(offline.phase).toMatchObject({ is: "offline", message: "Offline." });
  expect(after(offline, { type: "retry" }).phase).toEqual(working.phase);
});

it("can undo a reset", () => {
  const reset = finish(after(changed(REACHED, "second"), { type: "restored", saved: ORIGINAL }));
  expect([reset.source, after(reset, { type: "undo" }).source]).toEqual(["first", "second"]);
});

it("keeps a moment that the reader chose, and otherwise follows the end", () => {
  const stepsKept = [2, 5].map((step) => savedOf(after(FIRST, { type: "stepped", step })).step);
  expect(stepsKept).toEqual([2, THE_END]);
});
