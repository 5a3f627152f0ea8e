import { expect, scenario } from "judgecall";

export const about = "Chicken Troupe";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Phyrexian Midway Bamboozle");
  const order = alice.put("battlefield", "Order of Midnight");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const troupe = alice.put("hand", "Chicken Troupe");
  const release = alice.put("hand", "Release to the Wind");

  alice.cast(troupe);
  game.resolveAll();
  alice.choose(true);
  alice.choose(order);
  alice.choose("Midway");
  alice.choose(3);
  alice.cast(release, { targets: [order] });
  game.resolve();
  expect([order.zone, order.name], "In exile, the sticker is after the third word").toEqual([
    "exile",
    "Order of Midnight Midway",
  ]);

  alice.cast(order, { face: "Alter Fate", targets: [bears] });
  expect(order.name, "The Adventure has only two words, so the sticker goes last").toBe("Alter Fate Midway");
  game.resolve();
  expect(order.name, "Back in exile, it is after the third word again").toBe("Order of Midnight Midway");
});
