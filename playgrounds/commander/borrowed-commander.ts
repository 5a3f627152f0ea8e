import { expect, scenario } from "judgecall";

export const about = "Fierce Guardianship";

export default scenario(({ game, alice, bob }) => {
  const marshal = alice.put("battlefield", "Angelic Field Marshal");
  bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true, controller: alice });
  const bolt = bob.put("hand", "Lightning Bolt");
  const fierceGuardianship = alice.put("hand", "Fierce Guardianship");

  expect([marshal.power, marshal.toughness], "Bob's commander doesn't help Alice's Marshal").toEqual([3, 3]);

  bob.addMana("{R}");
  bob.cast(bolt, { targets: [alice] });
  alice.cast(fierceGuardianship, { targets: [bolt] });
  game.resolveAll();
  expect(alice.life, "But it lets her cast Fierce Guardianship with no mana").toBe(20);
});
