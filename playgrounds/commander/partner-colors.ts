import { expect, scenario } from "judgecall";

export const about = "Command Tower";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("command", "Rograkh, Son of Rohgahh");
  alice.put("command", "Thrasios, Triton Hero");
  const tower = alice.put("battlefield", "Command Tower");

  expect(tower.couldProduce(), "The Tower makes red, green or blue").toEqual(["U", "R", "G"]);
});
