import { expect, scenario } from "judgecall";

export const about = "Choking Tethers";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Choking Tethers");
  const faith = alice.put("hand", "Renewed Faith");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(first);
  game.resolveAll();
  expect(alice.cards("hand"), "With no creature for its trigger to target, Choking Tethers still cycles").toEqual([
    "Renewed Faith",
    "Wastes",
  ]);

  alice.activate(faith);
  bob.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect([alice.life, alice.cards("hand")], "With the trigger countered, Alice still draws").toEqual([
    20,
    ["Wastes", "Wastes"],
  ]);

  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");
  const second = alice.put("hand", "Choking Tethers");

  alice.activate(second);
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("hand").length, "She also draws when the trigger's target disappears").toBe(3);
});
