import { expect, scenario } from "judgecall";

export const about = "Ephemerate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const solitude = alice.put("hand", "Solitude");
  const ephemerate = alice.put("hand", "Ephemerate");
  const lions = alice.put("hand", "Savannah Lions");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const wurm = bob.put("battlefield", "Craw Wurm");

  alice.cast(solitude, { using: "evoke" });
  alice.choose(lions);
  game.resolve();
  alice.choose(solitude);
  alice.choose([wurm]);
  game.resolve();
  alice.cast(ephemerate, { targets: [solitude] });
  game.resolve();
  alice.choose([bears]);
  game.resolveAll();
  expect(solitude.zone, "Solitude stays on the battlefield").toBe("battlefield");
  expect(bob.cards("exile"), "It has exiled two creatures").toEqual(["Craw Wurm", "Grizzly Bears"]);
});
