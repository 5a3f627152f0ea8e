import { expect, scenario } from "judgecall";

export const about = "Gryff Rider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rider = alice.put("battlefield", "Gryff Rider");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const murder = bob.put("hand", "Murder");

  alice.attack(rider, bears);
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect(rider.counters("+1/+1"), "Pumping an equal partner after the attack is too late").toBe(0);

  game.advanceTo("precombat main", alice);
  alice.attack(rider, giant);
  bob.cast(murder, { targets: [giant] });
  game.resolveAll();
  expect(rider.counters("+1/+1"), "A bigger partner triggers training, and killing it doesn't stop the counter").toBe(
    1,
  );

  game.advanceTo("precombat main", alice);
  const wurm = alice.put("battlefield", "Craw Wurm");
  alice.attack(rider, wurm);
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [wurm] });
  game.resolveAll();
  expect([wurm.power, rider.counters("+1/+1")], "Shrinking the partner doesn't stop it either").toEqual([1, 2]);
});
