import { expect, scenario } from "judgecall";

export const about = "Norn's Annex";

export const eachAttacker = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Norn's Annex");
  const jace = bob.put("battlefield", "Jace Beleren");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const plains = alice.put("battlefield", "Plains");

  alice.attack([bears, bob], [giant, jace]);
  game.chooseFreely(true);
  expect([game.step, bears.attacking, giant.attacking], "One creature attacks Bob, and one his Jace").toEqual([
    "declare attackers",
    true,
    true,
  ]);
  expect([plains.tapped, alice.life], "Alice has paid {W} for one and 2 life for the other").toEqual([true, 18]);
});

export const mustAttack = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Juggernaut");
  expect(alice.canAttack(), "Normally the Juggernaut has to attack").toBe(false);

  bob.put("battlefield", "Norn's Annex");
  expect(alice.canAttack(), "Facing the Annex, it needn't").toBe(true);
});

export const twoAnnexes = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Norn's Annex");
  bob.put("battlefield", "Norn's Annex");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const plains = alice.put("battlefield", "Plains");

  alice.attack(bears);
  game.chooseFreely(true);
  expect([bears.attacking, plains.tapped, alice.life], "One attacker costs Alice {W} and 2 life").toEqual([
    true,
    true,
    18,
  ]);
});
