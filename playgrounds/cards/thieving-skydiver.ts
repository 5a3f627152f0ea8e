import { expect, scenario } from "judgecall";

export const about = "Thieving Skydiver";

export const skydiverGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skydiver = alice.put("hand", "Thieving Skydiver");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.cast(skydiver, { kicked: true, x: 1 });
  game.resolve();
  skydiver.destroy();
  game.resolveAll();
  expect([splitter.controller, splitter.attachedTo], "Alice gets Bonesplitter, but it stays on Bob's Bears").toEqual([
    alice,
    bears,
  ]);
});

export const staysUnattached = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skydiver = alice.put("hand", "Thieving Skydiver");
  const banner = bob.put("battlefield", "Konda's Banner");

  alice.cast(skydiver, { kicked: true, x: 2 });
  game.resolveAll();
  expect(
    [banner.controller, banner.attachedTo],
    "Alice gets Konda's Banner, which can't go on the nonlegendary Skydiver",
  ).toEqual([alice, undefined]);
});

export const lastsIndefinitely = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const skydiver = alice.put("hand", "Thieving Skydiver");
    const ring = bob.put("battlefield", "Sol Ring");

    alice.cast(skydiver, { kicked: true, x: 1 });
    game.resolveAll();
    skydiver.destroy();
    game.advanceTo("upkeep", bob);
    expect(ring.controller, "Next turn, with the Skydiver dead, Alice still has Sol Ring").toBe(alice);
    alice.concede();
    expect([ring.zone, ring.controller], "Bob gets it back when she leaves").toEqual(["battlefield", bob]);
  },
  { players: 3 },
);

export const yourOwn = scenario(({ game, alice }) => {
  game.supplyMana();
  const skydiver = alice.put("hand", "Thieving Skydiver");
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.cast(skydiver, { kicked: true, x: 1 });
  game.resolveAll();
  expect(splitter.attachedTo, "Alice's own Bonesplitter is attached to the Skydiver").toBe(skydiver);
});
