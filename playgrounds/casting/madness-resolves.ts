import { expect, scenario } from "judgecall";

export const about = "Fiery Temper";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Merfolk Looter");
  const second = alice.put("battlefield", "Merfolk Looter");
  const temper = alice.put("library", "Fiery Temper");
  const wurm = alice.put("library", "Arrogant Wurm");
  const twincast = bob.put("hand", "Twincast");

  alice.activate(first);
  game.resolveAll();
  alice.choose(true);
  expect(wurm.zone, "A creature cast with madness enters the battlefield").toBe("battlefield");

  alice.activate(second);
  game.resolve();
  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  bob.cast(twincast, { targets: [temper] });
  game.resolveAll();
  bob.choose(alice);
  expect(
    [alice.life, bob.life, temper.zone],
    "An instant cast with madness can be copied, and then goes to the graveyard",
  ).toEqual([17, 17, "graveyard"]);
});
