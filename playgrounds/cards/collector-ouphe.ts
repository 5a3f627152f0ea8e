import { expect, scenario } from "judgecall";

export const about = "Collector Ouphe";

export const whatIsStopped = scenario(({ game, alice }) => {
  game.supplyMana();
  const ouphe = alice.put("battlefield", "Collector Ouphe");

  expect(
    alice.canActivate(alice.put("battlefield", "Icy Manipulator")),
    "Icy Manipulator's cost-and-effect ability can't be activated",
  ).toBe(false);
  expect(alice.canActivate(alice.put("battlefield", "Bonesplitter"), { targets: [ouphe] }), "Nor can equip").toBe(
    false,
  );
  expect(alice.canActivate(alice.put("battlefield", "Sol Ring")), "Nor can Sol Ring's mana ability").toBe(false);
  alice.put("battlefield", "Ichor Wellspring", { asEffect: true });
  game.resolveAll();
  expect(alice.cards("hand"), "The Wellspring's triggered ability still draws a card").toHaveLength(1);
});

export const otherZones = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Collector Ouphe");
  const inPlay = alice.put("battlefield", "Indatha Crystal");
  const inHand = alice.put("hand", "Indatha Crystal");

  expect(alice.canActivate(inPlay, { ability: 0 }), "The Crystal on the battlefield can't tap for mana").toBe(false);
  expect(alice.canActivate(inHand, { ability: 1 }), "The one in Alice's hand can be cycled").toBe(true);
});

export const cantSacrificeIt = scenario(({ alice }) => {
  const altar = alice.put("battlefield", "Ashnod's Altar");
  alice.put("battlefield", "Collector Ouphe");

  expect(alice.canActivate(altar), "Alice can't sacrifice the Ouphe to her own Altar").toBe(false);
});
