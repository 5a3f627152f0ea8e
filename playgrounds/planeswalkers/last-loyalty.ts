import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Jace Beleren";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren", { counters: { loyalty: 1 } });

  expectIllegal(
    () => alice.activate(jace, { targets: [bob], ability: 2 }),
    "606.6",
    "With 1 loyalty, Jace can't pay 10",
  );

  alice.activate(jace, { targets: [alice], ability: 1 });
  game.resolveAll();
  expect([jace.zone, alice.cards("hand").length], "He can pay 1, and Alice still draws").toEqual(["graveyard", 1]);
});
