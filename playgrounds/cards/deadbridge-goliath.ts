import { expect, scenario } from "judgecall";

export const about = "Deadbridge Goliath";

export const exiledAsCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goliath = alice.put("graveyard", "Deadbridge Goliath");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const crypt = bob.put("battlefield", "Tormod's Crypt");

  alice.activate(goliath, { targets: [bears] });
  expect(goliath.zone, "The Goliath is in exile as soon as Alice scavenges it").toBe("exile");
  bob.activate(crypt, { targets: [alice] });
  game.resolveAll();
  expect(bears.counters("+1/+1"), "Bob's Crypt is too late, and the Bears get five counters").toBe(5);
});
