import { expect, scenario } from "judgecall";

export const about = "Blood Money";

export const survivors = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const money = alice.put("hand", "Blood Money");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Darksteel Myr");
  const skeletons = bob.put("battlefield", "Drudge Skeletons");

  alice.cast(money);
  bob.activate(skeletons);
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "The Myr is indestructible and the Skeletons regenerate, so only the Bears give a Treasure",
  ).toEqual(["Treasure Token"]);
});
