import { expect, scenario } from "judgecall";

export const about = ["Fellwar Stone", "Hall of Gemstone"];

export default scenario(({ game, alice, bob }) => {
  const stone = alice.put("battlefield", "Fellwar Stone");
  bob.put("battlefield", "Hall of Gemstone");
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Island");
  expect(stone.couldProduce(), "Before a color is chosen, the Stone could produce blue or green").toEqual(["U", "G"]);

  game.advanceTo("upkeep", bob);
  game.resolve();
  bob.choose("red");
  expect(stone.couldProduce(), "Once Bob picks red, it could produce only red").toEqual(["R"]);
  alice.activate(stone);
  expect(alice.manaPool, "Alice taps it for {R}").toBe("{R}");
});
