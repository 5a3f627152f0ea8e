import { expect, scenario } from "judgecall";

export const about = ["Fellwar Stone", "Contamination", "Deep Water"];

export default scenario(({ game, alice, bob }) => {
  const stone = alice.put("battlefield", "Fellwar Stone");
  bob.put("battlefield", "Contamination");
  const water = bob.put("battlefield", "Deep Water");
  bob.put("battlefield", "Forest");
  expect(stone.couldProduce(), "Under Contamination alone, the Stone could produce only black").toEqual(["B"]);

  bob.addMana("{U}");
  bob.activate(water);
  game.resolve();
  alice.activate(stone);
  expect(game.question?.options, "With both effects, the Stone offers the result of each order").toEqual(["U", "B"]);
  alice.choose("U");
  expect(alice.manaPool, "Alice takes blue").toBe("{U}");
});
