import { expect, scenario } from "judgecall";

export const about = "Azorius Aethermage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Azorius Aethermage");
  const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = alice.put("hand", "Unsummon");
  const secondUnsummon = alice.put("hand", "Unsummon");

  alice.cast(unsummon, { targets: [isamaru] });
  game.resolve();
  bob.choose(true);
  expect([isamaru.zone, game.stack.length], "Isamaru skips Bob's hand, and nothing triggers").toEqual(["command", 0]);

  alice.cast(secondUnsummon, { targets: [bears] });
  game.resolve();
  expect(game.stack.length, "An ordinary bounce does trigger the Aethermage").toBe(1);
});
