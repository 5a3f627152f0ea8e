import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Gadwick, the Wizened";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gadwick = alice.put("hand", "Gadwick, the Wizened");
  const zombify = alice.put("hand", "Zombify");
  const murder = bob.put("hand", "Murder");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(gadwick, { x: 2 });
  game.resolveAll();
  expect(alice.cards("library").length, "Cast with X = 2, Gadwick draws two").toBe(18);

  bob.cast(murder, { targets: [gadwick] });
  game.resolveAll();
  alice.cast(zombify, { targets: [gadwick] });
  game.resolveAll();
  expect([gadwick.zone, alice.cards("library").length], "Reanimated, he draws nothing").toEqual(["battlefield", 18]);

  bob.cast(unsummon, { targets: [gadwick] });
  game.resolveAll();
  alice.put("battlefield", "Omniscience");
  expectIllegal(
    () => alice.cast(gadwick, { using: "free", x: 2 }),
    "107.3b",
    "Without paying his mana cost, Alice can't choose X = 2",
  );
  alice.cast(gadwick, { using: "free" });
  game.resolveAll();
  expect([gadwick.zone, alice.cards("library").length], "Cast for free, he draws nothing").toEqual(["battlefield", 18]);
});
