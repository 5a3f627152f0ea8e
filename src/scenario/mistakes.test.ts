import { describe, expect, it } from "vitest";
import { loadCatalog } from "../library/catalog.ts";
import { compileCard } from "../oracle/compile.ts";
import { runScenario } from "./run.ts";

/** The body is on line 4. */
function run(body, options = "") {
  const source = `import { defineCard, expect, expectIllegal, scenario } from "judgecall";
export default scenario(({ game, alice, bob }) => {
  const land = alice.put("battlefield", "Wastes"), held = alice.put("hand", "Wastes");
  ${body}
}, ${options || "{}"});`;
  return runScenario(source, { cards: loadCatalog().lookup, compile: compileCard, boards: false });
}

describe("a matcher", () => {
  it.each([
    ["expect(1).$toBe(1)", "expect(1).$toBe(2)"],
    ["expect([1]).$toEqual([1])", "expect([1]).$toEqual([2])"],
    ["expect([land]).$toContain(land)", "expect([land]).$toContain(held)"],
    ['expect("{G}{U}").$toContain("{U}")', 'expect(["Wastes"]).$toContain("Waste")'],
    ["expect([1, 2]).$toHaveLength(2)", "expect([1, 2]).$toHaveLength(1)"],
    ["expect(2).$toBeGreaterThan(1)", "expect(2).$toBeGreaterThan(2)"],
    ["expect(2).$toBeGreaterThanOrEqual(2)", "expect(2).$toBeGreaterThanOrEqual(3)"],
    ["expect(2).$toBeLessThan(3)", "expect(land.power).$toBeLessThan(3)"],
    ["expect(2).$toBeLessThanOrEqual(2)", "expect(2).$toBeLessThanOrEqual(1)"],
    ["expect(land.power).$toBeUndefined()", "expect(0).$toBeUndefined()"],
    ["expect(0).$toBeDefined()", "expect(land.power).$toBeDefined()"],
    ["expect(land).$toBeTruthy()", "expect(0).$toBeTruthy()"],
    ["expect(0).$toBeFalsy()", "expect(land).$toBeFalsy()"],
  ])("holds in %s, fails in %s, and is reversed by not", (holds, fails) => {
    const lines = ["", "not."].flatMap((not) => [holds, fails].map((line) => line.replace("$", not)));
    expect(run(lines.join(";")).claims.map(({ held }) => held)).toEqual([true, false, false, true]);
  });

  it("says what it wanted", () => {
    expect(run('expect(alice.life, "Hurt").not.toBe(20)').message).toMatch(/"Hurt": expected not 20, but got 20/);
  });
});

describe("a script's mistake is told with its line", () => {
  it.each([
    ["expect(alice.life === 3);\nexpect(1).toBe(1);", /claims nothing/],
    ["expect(1).not.toBe;", /claims nothing/],
    ["expect(1).toEquals(1);", /no matcher "toEquals". Use one of: toBe, toEqual/],
    ["expect(1).not.toContain(1);", /needs a list or a text/],
    ['expect("2").toBeGreaterThan(1);', /must be a number/],
    ['game.startAt("combat damage");', /Start at "declare attackers"/],
    ['game.startAt("lunch");', /isn't a step to start at/],
    ['alice.play(held); game.startAt("end");', /before anything is played/],
    ["game.start();", /empty battlefield/],
    ['game.dayNight = "dusk";', /Use one of: day, night/],
    ['game.monarch = "Bob";', /Expected a card, a player/],
    ["game.whyNot(true);", /as a function/],
    ["alice.speed = 5;", /at most 4/],
    ["alice.poison = -1;", /0 or more/],
    ["alice.ringBearer = land;", /must be a creature/],
    ['alice.dungeon = { name: "Wastes", room: "Cave" };', /isn't a dungeon/],
    ['alice.setLibrary("Wastes");', /must be a list/],
    ['alice.addEmblem("Wastes");', /makes no emblem/],
    ['alice.addEmblem("Dance wildly.");', /can't read "Dance wildly." as an emblem/],
    ['alice.put("battlefield", "1/1 plaid Soldier");', /can't read "1\/1 plaid Soldier" as a token/],
    ['alice.put("battlefield", "Treasure", { asEffect: true });', /Use createToken/],
    ['alice.put("hand", "Wastes", { position: 2 });', /Only a card in a library/],
    ["bob.setCommanderDamage(land, 3);", /isn't a commander/],
    ["held.tapped = true;", /isn't on the battlefield/],
    ['land.tapped = "yes";', /true or false/],
    ["land.transformed = true;", /no other face/],
    ['land.designations = ["famous"];', /Use one of: monstrous/],
    ['held.moveTo("command");', /isn't a commander/],
    ['held.moveTo("hand");', /already in this zone/],
    ['land.remove(); land.moveTo("hand");', /no longer in the game/],
  ])("%s", (body, message) => {
    expect(run(body).problem).toMatchObject({ line: 4, message: expect.stringMatching(message) });
  });

  it.each([
    ['{ format: "pauper" }', /isn't a format/],
    ["{ startingLife: 0 }", /1 or more/],
  ])("the options %s are refused", (options, message) => {
    expect(run("", options).message).toMatch(message);
  });

  it("an unknown option is ignored, and the story says so", () => {
    const { status, steps } = run("expect(alice.life).toBe(20);", "{ life: 40 }");
    expect(status).toBe("passed");
    expect(steps[0].text).toMatch(/no option "life".*startingLife/);
  });
});

describe("a script can't swallow", () => {
  const unreadable = 'defineCard({ name: "Odd", typeLine: "Instant", text: "Dance wildly." })';

  it.each([
    ["a limit", 'try { alice.addMana("{5000}"); } catch {}', "limit"],
    ["an endless loop", "try { for (;;); } catch {}", "limit"],
    ["endless recursion", "const again = () => again(); try { again(); } catch {}", "limit"],
    ["what is unsupported", `try { ${unreadable}; } catch {}`, "unsupported"],
    ["it with finally", `(() => { try { ${unreadable}; } finally { return; } })();`, "unsupported"],
    ["it by throwing something else", `try { ${unreadable}; } catch { throw new Error("x"); }`, "unsupported"],
  ])("%s", (_, body, kind) => {
    expect(run(`${body}\nexpect(1).toBe(1);`).problem).toMatchObject({ kind, line: 4 });
    expect(run(`expect(1).toBe(1); ${body}`).problem).toMatchObject({ kind, line: 4 });
  });

  it("but it can still catch a refusal", () => {
    expect(run("try { bob.play(held); } catch { expect(1).toBe(1); }").message).toBe("The claim holds.");
  });
});

it("a claim of illegality says whether it named a rule", () => {
  const claims = ["", ', "305"', ', "305.1"'].map((rule) => `expectIllegal(() => alice.play(land)${rule});`);
  expect(run(claims.join("")).claims.map(({ namesNoRule }) => namesNoRule)).toEqual([true, true, undefined]);
});

describe("timesPaid", () => {
  it.each(["kicked", "constructor", "big kicker"])("refuses %s, which names no cost", (name) => {
    expect(run(`expect(land.timesPaid("${name}")).toBe(0);`).problem?.message).toContain(`knows no cost "${name}"`);
  });

  it("takes a cost's name in any case", () => {
    const { message } = run(`game.supplyMana();
  const spell = alice.put("hand", "Kavu Titan");
  alice.cast(spell, { paying: { kicker: 1 } });
  const names = [" Kicker", "multikicker", "{2}{g} Kicker", "{R} kicker", "Additional", "gift"];
  expect(names.map((name) => spell.timesPaid(name))).toEqual([1, 1, 1, 0, 0, 0]);`);
    expect(message).toBe("The claim holds.");
  });
});
