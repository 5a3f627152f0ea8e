import { expect, scenario } from "judgecall";

export const about = "Command Beacon";

export default scenario(({ game, alice }) => {
  const rograkh = alice.put("command", "Rograkh, Son of Rohgahh");
  const beacon = alice.put("battlefield", "Command Beacon");
  const altar = alice.put("battlefield", "Ashnod's Altar");

  alice.cast(rograkh);
  game.resolveAll();
  alice.activate(altar);
  alice.choose(true);
  alice.activate(beacon, { ability: 1 });
  game.resolveAll();
  alice.choose(false);
  alice.cast(rograkh);
  game.resolveAll();
  expect([rograkh.zone, alice.manaPool], "From her hand Rograkh is free, and Alice keeps the Altar's two mana").toEqual(
    ["battlefield", "{C}{C}"],
  );

  alice.activate(altar);
  alice.choose(true);
  alice.cast(rograkh);
  game.resolveAll();
  expect(alice.manaPool, "From the command zone he then costs two of her four mana, not all four").toBe("{C}{C}");
});
