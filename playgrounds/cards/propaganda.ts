import { expect, scenario } from "judgecall";

export const about = "Propaganda";

export const eachCombat = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const assault = alice.put("hand", "Relentless Assault");
  const first = alice.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Propaganda");

  alice.attack(bears);
  game.chooseFreely(true);
  expect(first.tapped, "Alice pays {2} for the first attack").toBe(true);
  game.advanceTo("postcombat main");
  alice.addMana("{R}{R}{R}{R}");
  alice.cast(assault);
  game.resolveAll();
  game.advanceTo("beginning of combat");
  expect(alice.canAttack(bears), "With no mana left, the Bears can't attack in the second combat").toBe(false);

  const second = alice.put("battlefield", "Sol Ring");
  alice.attack(bears);
  game.chooseFreely(true);
  expect([bears.attacking, second.tapped], "Another {2} lets them attack again").toEqual([true, true]);
});

export const cumulative = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Propaganda");
  bob.put("battlefield", "Propaganda");
  expect(alice.canAttack(bears), "Two mana isn't enough to attack").toBe(false);

  const second = alice.put("battlefield", "Sol Ring");
  alice.attack(bears);
  game.chooseFreely(true);
  expect([bears.attacking, first.tapped, second.tapped], "The attack takes all four of Alice's mana").toEqual([
    true,
    true,
    true,
  ]);
});

export const paidAsDeclared = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ring = alice.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Propaganda");

  game.advanceTo("beginning of combat");
  expect(ring.tapped, "Nothing is paid ahead of the attack").toBe(false);
  alice.attack(bears);
  game.chooseFreely(true);
  expect(
    [game.step, bears.attacking, ring.tapped],
    "Alice pays in the declare attackers step, as she declares the Bears",
  ).toEqual(["declare attackers", true, true]);
  expect(game.stack, "The payment puts nothing on the stack").toHaveLength(0);
});
