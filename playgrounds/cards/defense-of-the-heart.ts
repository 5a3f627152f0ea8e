import { expect, scenario } from "judgecall";

export const about = "Defense of the Heart";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  const defense = alice.put("battlefield", "Defense of the Heart");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With Bob at two creatures, it doesn't trigger").toHaveLength(0);

  bob.put("battlefield", "Serra Angel");
  game.advanceTo("upkeep", alice);
  expect(game.stack, "With three next turn, it does").toHaveLength(1);
  bears.sacrifice();
  game.resolve();
  expect([defense.zone, game.question], "Bob drops to two in response, so there is no sacrifice and no search").toEqual(
    ["battlefield", undefined],
  );
});

export const anotherOpponent = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  game.startAt("end", carol);
  alice.put("battlefield", "Defense of the Heart");
  const angel = alice.put("library", "Serra Angel");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Savannah Lions");
  carol.put("battlefield", "Ornithopter");

  game.advanceTo("upkeep", alice);
  bears.sacrifice();
  carol.cast(carol.put("hand", "Raise the Alarm"));
  game.resolveAll();
  alice.choose([angel]);
  expect(angel.zone, "Bob drops to two creatures but Carol reaches three, so Alice finds her Angel").toBe(
    "battlefield",
  );
});

export const defenseLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const defense = alice.put("battlefield", "Defense of the Heart");
  const angel = alice.put("library", "Serra Angel");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Savannah Lions");

  game.advanceTo("upkeep", alice);
  bob.cast(bob.put("hand", "Disenchant"), { targets: [defense] });
  game.resolveAll();
  alice.choose([angel]);
  expect(angel.zone, "Alice finds her Angel although the enchantment is gone").toBe("battlefield");
});
