import { expect, scenario } from "judgecall";

export const about = "Consulate Dreadnought";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadnought = alice.put("battlefield", "Consulate Dreadnought");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const ensoul = alice.put("hand", "Ensoul Artifact");
  const demystify = bob.put("hand", "Demystify");

  alice.cast(ensoul, { targets: [dreadnought] });
  game.resolveAll();
  expect([dreadnought.power, dreadnought.toughness], "The Aura's 5/5 overwrites the printed 7/11").toEqual([5, 5]);

  alice.activate(dreadnought);
  game.resolveAll();
  expect(
    [wurm.tapped, [dreadnought.power, dreadnought.toughness]],
    "Alice may crew it although it is a creature, and it stays 5/5",
  ).toEqual([true, [5, 5]]);

  bob.cast(demystify, { targets: [ensoul] });
  game.resolveAll();
  expect([dreadnought.power, dreadnought.toughness], "Without the Aura, the crewed Vehicle is 7/11").toEqual([7, 11]);
});
