import { expect, scenario } from "judgecall";

export const about = "Angelic Field Marshal";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const marshal = alice.put("battlefield", "Angelic Field Marshal");
  const rograkh = alice.put("command", "Rograkh, Son of Rohgahh");
  const thrasios = alice.put("command", "Thrasios, Triton Hero");

  expect([marshal.power, marshal.toughness], "With both in the command zone, the Marshal has no bonus").toEqual([3, 3]);

  alice.cast(rograkh);
  game.resolveAll();
  expect([marshal.power, marshal.toughness], "One commander on the battlefield is enough").toEqual([5, 5]);

  alice.cast(thrasios);
  game.resolveAll();
  expect([marshal.power, marshal.toughness], "Both give the same bonus").toEqual([5, 5]);
});
