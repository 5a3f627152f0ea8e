import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Goblin Engineer";

export const notTheSacrifice = scenario(({ game, alice }) => {
  game.supplyMana();
  const engineer = alice.put("battlefield", "Goblin Engineer");
  const thopter = alice.put("battlefield", "Ornithopter");
  const ring = alice.put("graveyard", "Sol Ring");

  expectIllegal(
    () => alice.activate(engineer, { targets: [thopter] }),
    "601.2c",
    "The Thopter isn't in the graveyard yet when Alice picks her target",
  );
  alice.activate(engineer, { targets: [ring] });
  game.resolveAll();
  expect([thopter.zone, ring.zone], "She can trade it for the Sol Ring that was already there").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
