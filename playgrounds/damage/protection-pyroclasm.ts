import { expect, scenario } from "judgecall";

export const about = "Kor Firewalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const pyroclasm = alice.put("hand", "Pyroclasm");
  const walker = bob.put("battlefield", "Kor Firewalker");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(pyroclasm);
  game.resolveAll();
  bob.choose(false);
  expect([walker.zone, walker.damage, bears.zone], "Protection from red prevents Pyroclasm's damage").toEqual([
    "battlefield",
    0,
    "graveyard",
  ]);
});
