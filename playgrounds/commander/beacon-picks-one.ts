import { expect, scenario } from "judgecall";

export const about = "Command Beacon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const rograkh = alice.put("command", "Rograkh, Son of Rohgahh");
  const thrasios = alice.put("command", "Thrasios, Triton Hero");
  const beacon = alice.put("battlefield", "Command Beacon");

  alice.activate(beacon, { ability: 1 });
  game.resolveAll();
  alice.choose(thrasios);
  alice.choose(false);
  expect([thrasios.zone, rograkh.zone], "As the ability resolves Alice picks Thrasios, and Rograkh stays").toEqual([
    "hand",
    "command",
  ]);
});
