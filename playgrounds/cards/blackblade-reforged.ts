import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Blackblade Reforged";

export const equipLegendary = scenario(({ game, alice, bob }) => {
  const blade = alice.put("battlefield", "Blackblade Reforged");
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const thalia = bob.put("battlefield", "Thalia, Guardian of Thraben");
  alice.addMana("{C}{C}{C}{C}{C}{C}");

  expect(
    alice.canActivate(blade, { ability: 0, targets: [bears] }),
    "The cheap equip can't target the Bears, which aren't legendary",
  ).toBe(false);
  expect(alice.canActivate(blade, { ability: 0, targets: [thalia] }), "It can't target Bob's legend").toBe(false);
  alice.activate(blade, { ability: 0, targets: [isamaru] });
  expectIllegal(
    () => alice.activate(blade, { ability: 0, targets: [isamaru] }),
    "602.5d",
    "Alice can't activate it while something is on the stack",
  );
  game.resolve();
  expect([blade.attachedTo, alice.manaPool], "It attaches the Blade to Isamaru for three of her six mana").toEqual([
    isamaru,
    "{C}{C}{C}",
  ]);
});

export const staysAttached = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blade = alice.put("battlefield", "Blackblade Reforged");
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const mirrorweave = bob.put("hand", "Mirrorweave");

  expect(
    alice.canActivate(blade, { ability: 0, targets: [bears] }),
    "The target must be legendary when Alice activates the ability",
  ).toBe(false);
  alice.activate(blade, { ability: 0, targets: [isamaru] });
  game.resolve();
  bob.cast(mirrorweave, { targets: [bears] });
  game.resolve();
  expect(
    [isamaru.is("legendary"), blade.attachedTo],
    "Later Isamaru becomes a copy of the Bears, and keeps the Blade",
  ).toEqual([false, isamaru]);
});

export const checkedOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blade = alice.put("battlefield", "Blackblade Reforged");
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const mirrorweave = bob.put("hand", "Mirrorweave");

  alice.activate(blade, { ability: 0, targets: [isamaru] });
  bob.cast(mirrorweave, { targets: [bears] });
  game.resolveAll();
  expect(blade.attachedTo, "Isamaru stops being legendary in response, so the Blade isn't attached").toBeUndefined();
});
