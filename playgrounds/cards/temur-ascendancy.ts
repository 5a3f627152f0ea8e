import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Temur Ascendancy";

export const leavesBeforeAttack = scenario(({ alice }) => {
  const ascendancy = alice.put("battlefield", "Temur Ascendancy");
  const bears = alice.put("battlefield", "Grizzly Bears", { summoningSick: true });
  expect(alice.canAttack(bears), "With haste, the new Bears could attack").toBe(true);

  ascendancy.destroy();
  expectIllegal(() => alice.attack(bears), "302.6", "Once the Ascendancy is gone, they can't");
});

export const leavesDuringAttack = scenario(({ game, alice, bob }) => {
  const ascendancy = alice.put("battlefield", "Temur Ascendancy");
  const bears = alice.put("battlefield", "Grizzly Bears", { summoningSick: true });

  alice.attack(bears);
  ascendancy.destroy();
  game.advanceTo("end of combat");
  expect([bears.has("haste"), bob.life], "The Bears lose haste in mid-attack and still deal their damage").toEqual([
    false,
    18,
  ]);
});

export const powerAsItEnters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Temur Ascendancy");
  alice.put("battlefield", "Glorious Anthem");
  const growth = alice.put("hand", "Giant Growth");
  const disfigure = bob.put("hand", "Disfigure");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.cast(growth, { targets: [bears] });
  game.resolve();
  expect(
    [bears.power, game.stack.length],
    "The Bears enter as a 3/3, and Giant Growth is too late to trigger it",
  ).toEqual([6, 0]);

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(game.stack, "The Anthem makes the Giant enter as a 4/4, so it triggers").toHaveLength(1);
  bob.cast(disfigure, { targets: [giant] });
  game.resolveAll();
  alice.choose(true);
  expect([giant.power, alice.cards("hand").length], "Bob shrinks the Giant in response, and Alice still draws").toEqual(
    [2, 1],
  );
});
