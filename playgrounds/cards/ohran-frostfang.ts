import { expect, scenario } from "judgecall";

export const about = "Ohran Frostfang";

export const diesInCombat = scenario(({ game, alice, bob }) => {
  const frostfang = alice.put("battlefield", "Ohran Frostfang");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const wurm = bob.put("battlefield", "Craw Wurm");

  alice.attack(frostfang, bears, giant);
  bob.block([wurm, frostfang]);
  game.advanceTo("end of combat");
  expect(frostfang.zone, "The Wurm kills the Frostfang").toBe("graveyard");
  expect(alice.cards("hand"), "Alice still draws for each of the two unblocked creatures").toHaveLength(2);
});

export const snow = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const frostfang = alice.put("battlefield", "Ohran Frostfang");
  const goyf = alice.put("battlefield", "Tarmogoyf");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(frostfang);
  expect(frostfang.has("deathtouch"), "The snow Frostfang attacks like any creature, with its own deathtouch").toBe(
    true,
  );
  alice.cast(alice.put("hand", "Skred"), { targets: [giant] });
  game.resolveAll();
  expect(giant.damage, "Skred counts it as a snow permanent").toBe(1);
  frostfang.destroy();
  expect(goyf.power, "In the graveyard, Tarmogoyf counts only instant and creature, not snow").toBe(2);
});
