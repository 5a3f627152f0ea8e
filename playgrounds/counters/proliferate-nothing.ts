import { expect, scenario } from "judgecall";

export const about = "Scheming Aspirant";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Scheming Aspirant");
  const bastion = alice.put("battlefield", "Karn's Bastion");
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });

  alice.activate(bastion, { ability: 1 });
  game.resolve();
  alice.choose([]);
  game.resolveAll();
  expect([bears.counters("+1/+1"), bob.life], "Alice chooses nothing, and the Aspirant still drains Bob").toEqual([
    1, 18,
  ]);
});
