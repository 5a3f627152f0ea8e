import { expect, scenario } from "judgecall";

export const about = "Command Tower";

export default scenario(({ game, alice }) => {
  const rograkh = alice.put("command", "Rograkh, Son of Rohgahh");
  const thrasios = alice.put("command", "Thrasios, Triton Hero");
  alice.put("battlefield", "Command Tower");
  alice.put("battlefield", "Forest");

  alice.cast(rograkh);
  game.resolveAll();
  alice.cast(thrasios);
  game.resolveAll();
  expect(thrasios.zone, "After casting Rograkh, Alice casts Thrasios with just two lands").toBe("battlefield");
});
