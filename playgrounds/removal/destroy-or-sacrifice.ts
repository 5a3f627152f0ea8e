import { expect, scenario } from "judgecall";

export const about = "Mortician Beetle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const beetle = alice.put("battlefield", "Mortician Beetle");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [bears] });
  game.resolveAll();
  expect(beetle.counters("+1/+1"), "The Beetle ignores the destroyed Bears").toBe(0);

  bob.put("battlefield", "Hill Giant").sacrifice();
  game.resolveAll();
  alice.choose(true);
  expect(beetle.counters("+1/+1"), "It grows for a sacrifice").toBe(1);
});
