import { expect, scenario } from "judgecall";

export const about = "Stiltstrider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Contortionist Otter Storm", "Spooky Clown Mox");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const first = alice.put("hand", "Stiltstrider");
  const second = alice.put("hand", "Stiltstrider");
  const zombify = alice.put("hand", "Zombify");
  const murder = bob.put("hand", "Murder");

  alice.cast(first);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("5/1");
  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("1/5");
  bob.cast(murder, { targets: [bears] });
  game.resolve();
  expect([bears.zone, bears.stickers], "Both stickers are on the card in the graveyard").toEqual([
    "graveyard",
    ["5/1", "1/5"],
  ]);
  expect([bears.power, bears.toughness], "It is a 1/5 creature card there").toEqual([1, 5]);

  alice.cast(zombify, { targets: [bears] });
  game.resolve();
  expect([bears.power, bears.toughness], "It returns without its counter, and the newer sticker still wins").toEqual([
    1, 5,
  ]);
});
