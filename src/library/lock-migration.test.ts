import { expect, test } from "vitest";
import { folderWith } from "../check/testing/sample-project.ts";
import { openReference } from "../reference/load.ts";
import { readLock } from "./card-lock.ts";
import { runAndListCards } from "./cards-in-use.ts";
import { createCatalog } from "./catalog.ts";

const PLAYS = {
  "having been dealt damage by something": `
    const [keeper, ox] = [alice.put("battlefield", "Grudge Keeper"), bob.put("battlefield", "Miller's Ox")];
    expectIllegal(() => alice.activate(keeper, { ability: 1, targets: [ox] }));
    for (const ability of [0, 1]) {
      alice.activate(keeper, { ability, targets: [ox] });
      game.resolve();
    }
    expect(ox.zone).toBe("graveyard");`,
  "having attacked": `
    const [keeper, ox] = [alice.put("battlefield", "Grudge Keeper"), bob.put("battlefield", "Miller's Ox", { tapped: true })];
    alice.attack(keeper);
    expectIllegal(() => alice.activate(keeper, { ability: 2, targets: [ox] }));
    alice.activate(keeper, { ability: 2, targets: [keeper] });
    game.resolve();
    expect(keeper.tapped).toBe(false);`,
  "a choice among some colors": `
    for (const name of ["Paint Pot", "Two Inks"]) {
      const card = alice.put("hand", name);
      alice.cast(card);
      game.resolve();
      expectIllegal(() => alice.choose("B"));
      alice.choose("G");
      expect(card.colors).toEqual(["G"]);
    }`,
  "a dungeon's rooms": `
    alice.cast(alice.put("hand", "Lantern Walk"));
    game.resolveAll();
    alice.choose("Cellar Stairs");
    alice.cast(alice.put("hand", "Lantern Walk"));
    game.resolveAll();
    expect(alice.life).toBe(26);`,
  "collecting evidence": `
    const file = alice.put("battlefield", "Cold Case");
    expectIllegal(() => alice.activate(file));
    const ox = alice.put("graveyard", "Miller's Ox");
    alice.activate(file);
    expect(ox.zone).toBe("exile");`,
  teamwork: `
    const ox = alice.put("battlefield", "Miller's Ox");
    alice.cast(alice.put("hand", "Barn Raising"), { paying: { teamwork: 1 } });
    game.resolve();
    expect([ox.tapped, alice.life]).toEqual([true, 24]);`,
};

test.each(Object.entries(PLAYS))("a lock of format 1 still plays %s", (_, script) => {
  const source = `import { expect, expectIllegal, scenario } from "judgecall";
    export default scenario(({ game, alice, bob }) => {${script}});`;
  // The fixture's invented cards were compiled and locked by the release that wrote format 1.
  const { lookup } = createCatalog(openReference(folderWith({})), readLock("tests/fixtures/lock-v1"));
  const { report } = runAndListCards(folderWith({}), source, lookup);
  expect(report.status, report.message).toBe("passed");
});
