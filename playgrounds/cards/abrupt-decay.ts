import { expect, scenario } from "judgecall";

export const about = "Abrupt Decay";

export const stillATarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const decay = alice.put("hand", "Abrupt Decay");

  alice.cast(decay, { targets: [bears] });
  expect(
    bob.canActivate(bob.put("battlefield", "Daring Apprentice"), { targets: [decay] }),
    "An ability that counters spells can target it",
  ).toBe(true);
  bob.cast(bob.put("hand", "Dismiss"), { targets: [decay] });
  game.resolveAll();
  expect(bob.cards("hand"), "Dismiss targets it, and draws Bob a card").toHaveLength(1);
  expect(bears.zone, "Abrupt Decay still destroys the Bears").toBe("graveyard");
});

export const tokens = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const decay = alice.put("hand", "Abrupt Decay");
  const copy = bob.put("battlefield", "Hill Giant", { token: true });
  bob.put("battlefield", "Armada Wurm", { asEffect: true });
  game.resolveAll();
  const wurm = bob.card("Wurm Token");

  expect(
    [copy.manaValue, alice.canCast(decay, { targets: [copy] })],
    "A token copy of Hill Giant has mana value 4, and can't be targeted",
  ).toEqual([4, false]);
  expect(wurm.manaValue, "The 5/5 Wurm token has mana value 0").toBe(0);
  alice.cast(decay, { targets: [wurm] });
  game.resolveAll();
  expect(wurm.exists, "Abrupt Decay destroys it").toBe(false);
});

export const ward = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const familiar = bob.put("battlefield", "Armguard Familiar");

  alice.cast(alice.put("hand", "Abrupt Decay"), { targets: [familiar] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(true)),
    "Alice may pay for ward",
  ).toBe(true);
  alice.choose(false);
  game.resolveAll();
  expect(familiar.zone, "She doesn't, and the Familiar is destroyed anyway").toBe("graveyard");
});
