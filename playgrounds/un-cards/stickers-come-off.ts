import { expect, scenario } from "judgecall";

export const about = "Stiltstrider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Spooky Clown Mox");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strider = alice.put("hand", "Stiltstrider");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(strider);
  game.resolveAll();
  alice.choose(true);
  alice.choose(strider);
  alice.choose("1/5");
  bob.cast(unsummon, { targets: [strider] });
  game.resolve();
  expect(strider.stickers, "Returned to hand, the card loses its sticker").toEqual([]);

  alice.cast(strider);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("1/5");
  expect([strider.power, bears.toughness], "The same sticker can now go on the Bears").toEqual([5, 5]);
  expect(alice.counters("ticket"), "Alice has paid for it twice").toBe(0);
});
