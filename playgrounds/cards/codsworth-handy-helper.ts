import { expect, scenario } from "judgecall";

export const about = "Codsworth, Handy Helper";

export const cantAttach = scenario(({ game, alice }) => {
  const codsworth = alice.put("battlefield", "Codsworth, Handy Helper");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const knight = alice.put("battlefield", "White Knight");
  const strength = alice.put("battlefield", "Unholy Strength", { attachedTo: bears });

  alice.activate(codsworth, { ability: 1, targets: [strength, knight] });
  game.resolveAll();
  expect(strength.attachedTo, "White Knight has protection from black, so Unholy Strength stays on the Bears").toBe(
    bears,
  );
});

export const illegalTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const codsworth = alice.put("battlefield", "Codsworth, Handy Helper");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.activate(codsworth, { ability: 1, targets: [splitter, giant] });
  giant.controller = bob;
  game.resolve();
  expect(splitter.attachedTo, "Bob takes the Giant in response, so Bonesplitter stays on the Bears").toBe(bears);

  codsworth.untap();
  alice.activate(codsworth, { ability: 1, targets: [splitter, codsworth] });
  splitter.controller = bob;
  game.resolve();
  expect(splitter.attachedTo, "It also stays when Bob takes Bonesplitter in response").toBe(bears);

  codsworth.untap();
  splitter.controller = alice;
  giant.controller = alice;
  alice.activate(codsworth, { ability: 1, targets: [splitter, giant] });
  splitter.controller = bob;
  giant.controller = bob;
  game.resolve();
  expect(splitter.attachedTo, "It stays when he takes both").toBe(bears);
});

export const alreadyThere = scenario(({ game, alice }) => {
  const codsworth = alice.put("battlefield", "Codsworth, Handy Helper");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wargear = alice.put("battlefield", "Grafted Wargear", { attachedTo: bears });

  alice.activate(codsworth, { ability: 1, targets: [wargear, bears] });
  game.resolveAll();
  expect(
    [wargear.attachedTo, bears.zone],
    "Grafted Wargear never comes off the Bears, so they aren't sacrificed",
  ).toEqual([bears, "battlefield"]);
});

export const wardAlreadyTriggered = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const codsworth = alice.put("battlefield", "Codsworth, Handy Helper");
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });

    bob.cast(bob.put("hand", "Shock"), { targets: [isamaru] });
    bob.cast(bob.put("hand", "Murder"), { targets: [codsworth] });
    game.resolveAll();
    expect(
      [isamaru.has("ward"), game.question?.player],
      "Isamaru has lost ward, but Bob is still asked to pay",
    ).toEqual([false, bob]);
    bob.choose(false);
    game.resolveAll();
    expect(isamaru.zone, "He doesn't, so Shock is countered").toBe("battlefield");
  },
  { format: "commander" },
);

export const fromAnywhere = scenario(({ game, alice, bob }) => {
  const codsworth = alice.put("battlefield", "Codsworth, Handy Helper");
  const giant = bob.put("battlefield", "Hill Giant");
  const strength = alice.put("battlefield", "Holy Strength", { attachedTo: giant });
  const splitter = bob.put("battlefield", "Bonesplitter");

  expect(
    alice.canActivate(codsworth, { ability: 1, targets: [splitter, codsworth] }),
    "Alice can't target Bob's Equipment",
  ).toBe(false);
  expect(
    alice.canActivate(codsworth, { ability: 1, targets: [strength, giant] }),
    "She can't target Bob's creature",
  ).toBe(false);
  alice.activate(codsworth, { ability: 1, targets: [strength, codsworth] });
  game.resolveAll();
  expect(strength.attachedTo, "She can move her own Aura from his Giant to Codsworth").toBe(codsworth);
});

export const notForAbilities = scenario(({ alice }) => {
  const codsworth = alice.put("battlefield", "Codsworth, Handy Helper");
  const splitter = alice.put("battlefield", "Bonesplitter");
  const blessing = alice.put("battlefield", "Blessing", { attachedTo: codsworth });

  alice.activate(codsworth, { ability: 0 });
  expect(
    [alice.canActivate(splitter), alice.canActivate(blessing)],
    "The mana can't equip Bonesplitter or activate Blessing",
  ).toEqual([false, false]);
  expect(alice.canCast(alice.put("hand", "Bonesplitter")), "It can cast an Equipment").toBe(true);
});
