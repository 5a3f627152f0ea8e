import { expect, scenario } from "judgecall";

export const about = "Witherbloom Pledgemage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mage = alice.put("battlefield", "Witherbloom Pledgemage");
  const student = alice.put("battlefield", "Jeskai Student");
  const spike = alice.put("hand", "Lava Spike");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(spike, { targets: [bob] });
  alice.choose([mage, student]);
  alice.cast(twincast, { targets: [spike] });
  alice.choose([mage, student]);
  game.resolveAll();
  alice.choose(bob);
  expect(alice.life, "The Pledgemage has its own effect for the same events: a sorcery, an instant and a copy").toBe(
    23,
  );
  expect(student.power, "Prowess sees only the two that were cast").toBe(3);
});
