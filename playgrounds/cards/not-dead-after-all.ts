import { expect, scenario } from "judgecall";

export const about = "Not Dead After All";

export const doesNotReturn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Not Dead After All"), { targets: [bears] });
  game.resolve();
  bears.destroy();
  expect(game.stack, "The Bears die, and the ability triggers").toHaveLength(1);
  bob.cast(bob.put("hand", "Coffin Purge"), { targets: [bears] });
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.life],
    "They are exiled in response, so no Role is made, not even one that dies and drains Bob",
  ).toEqual([[], 20]);
});

export const returnsAsALand = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vault = alice.put("battlefield", "Mutavault");

  alice.activate(vault, { ability: 1 });
  game.resolve();
  alice.cast(alice.put("hand", "Not Dead After All"), { targets: [vault] });
  game.resolve();
  vault.destroy();
  game.resolveAll();
  expect([alice.cards("battlefield"), bob.life], "Mutavault returns as a plain land, and no Role is made").toEqual([
    ["Mutavault"],
    20,
  ]);
});
