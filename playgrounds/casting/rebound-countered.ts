import { expect, scenario } from "judgecall";

export const about = "Staggershock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const countered = alice.put("hand", "Staggershock");
  const fizzled = alice.put("hand", "Staggershock");
  const resolved = alice.put("hand", "Staggershock");
  const cancel = bob.put("hand", "Cancel");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(countered, { targets: [bob] });
  bob.cast(cancel, { targets: [countered] });
  game.resolveAll();
  alice.cast(fizzled, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([countered.zone, fizzled.zone], "Countered or left without a target, it goes to the graveyard").toEqual([
    "graveyard",
    "graveyard",
  ]);

  alice.cast(resolved, { targets: [bob] });
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  expect(
    [bob.life, game.stack.map((item) => item.source)],
    "Only the one that resolved did anything, and only it rebounds",
  ).toEqual([18, [resolved]]);

  game.resolveAll();
  alice.choose(true);
  alice.choose(bob);
  expect([bob.life, resolved.zone], "Cast again from exile, it doesn't rebound a second time").toEqual([
    16,
    "graveyard",
  ]);
});
