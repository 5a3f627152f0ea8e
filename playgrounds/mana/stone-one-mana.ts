import { expect, scenario } from "judgecall";

export const about = "Fellwar Stone";

export default scenario(({ alice, bob }) => {
  const stone = alice.put("battlefield", "Fellwar Stone");
  const chamber = bob.put("battlefield", "Simic Growth Chamber");

  alice.activate(stone);
  alice.choose("U");
  expect(alice.manaPool, "The Stone makes one mana").toBe("{U}");
  bob.activate(chamber);
  expect(bob.manaPool, "The land itself makes two").toBe("{U}{G}");
});
