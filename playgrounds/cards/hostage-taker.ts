import { expect, scenario } from "judgecall";

export const about = "Hostage Taker";

export const attachmentsAndCounters = scenario(({ game, alice, bob }) => {
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });

  const taker = alice.put("battlefield", "Hostage Taker", { asEffect: true });
  alice.choose(bears);
  game.resolve();
  expect([bears.zone, strength.zone], "The Bears are exiled, and their Aura goes to the graveyard").toEqual([
    "exile",
    "graveyard",
  ]);
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays, unattached").toEqual(["battlefield", undefined]);
  taker.destroy();
  expect([bears.zone, bears.counters("+1/+1")], "When they return, they have no counters").toEqual(["battlefield", 0]);
});

export const notItself = scenario(({ game, alice, bob }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  const ring = bob.put("battlefield", "Sol Ring");

  alice.put("battlefield", "Hostage Taker", { asEffect: true });
  expect(game.question?.options, "Alice may target the Bears or Sol Ring, but not the Taker").toEqual([bears, ring]);
  alice.choose(bears);
});

export const killedInResponse = scenario(({ game, alice, bob }) => {
  const tusk = bob.put("battlefield", "Thragtusk");

  const taker = alice.put("battlefield", "Hostage Taker", { asEffect: true });
  expect(game.stack[0]?.targets, "The ability targets Thragtusk").toEqual([tusk]);
  taker.destroy();
  game.resolveAll();
  expect(
    [bob.cards("battlefield"), bob.life],
    "Thragtusk never leaves, so it makes no Beast and gains no life",
  ).toEqual([["Thragtusk"], 20]);
});

export const tokensAreGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const token = bob.put("battlefield", "Grizzly Bears", { token: true });

  const taker = alice.put("battlefield", "Hostage Taker", { asEffect: true });
  game.resolve();
  expect([token.exists, alice.canCast(token)], "The token ceases to exist, so Alice can't cast it").toEqual([
    false,
    false,
  ]);
  taker.destroy();
  expect(bob.cards("battlefield"), "Nothing returns when the Taker dies").toEqual([]);
});

export const returnsAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archdruid = bob.put("battlefield", "Elvish Archdruid");

  const taker = alice.put("battlefield", "Hostage Taker", { asEffect: true });
  game.resolve();
  expect(archdruid.zone, "The Taker exiles Bob's Archdruid").toBe("exile");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const marshal = bob.put("battlefield", "Benalish Marshal");
  elves.damage = 1;
  bob.cast(bob.put("hand", "Curtains' Call"), { targets: [taker, marshal] });
  game.resolve();
  expect(
    [archdruid.zone, elves.zone],
    "The Marshal that kept his damaged Elves alive dies with the Taker, and the Archdruid is back in time to save them",
  ).toEqual(["battlefield", "battlefield"]);
});

export const ownerLeaves = scenario(
  ({ game, alice, bob }) => {
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.put("battlefield", "Hostage Taker", { asEffect: true });
    game.resolve();
    expect(bears.zone, "The Taker exiles Bob's Bears").toBe("exile");
    alice.concede();
    expect(
      [bears.zone, bears.controller, game.stack],
      "When Alice leaves, he gets them back without the stack being used",
    ).toEqual(["battlefield", bob, []]);
  },
  { players: 3 },
);

export const playersLeave = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const bears = bob.put("battlefield", "Grizzly Bears");
    const giant = carol.put("battlefield", "Hill Giant");
    const ring = carol.put("battlefield", "Sol Ring");

    for (const hostage of [bears, giant, ring]) {
      alice.put("battlefield", "Hostage Taker", { asEffect: true });
      alice.choose(hostage);
      game.resolve();
    }
    alice.cast(bears);
    game.resolve();
    alice.cast(giant);
    game.resolve();
    bob.concede();
    expect(alice.cards("battlefield"), "When Bob leaves, his Bears leave Alice's side with him").not.toContain(
      "Grizzly Bears",
    );
    alice.cast(ring);
    alice.concede();
    expect(
      [giant.zone, ring.zone],
      "When Alice leaves, Carol's Giant and her Sol Ring, still a spell, are both exiled",
    ).toEqual(["exile", "exile"]);
  },
  { players: 4 },
);

export const yoursOnceCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");

  const taker = alice.put("battlefield", "Hostage Taker", { asEffect: true });
  game.resolve();
  alice.cast(bears);
  bob.cast(bob.put("hand", "Murder"), { targets: [taker] });
  game.resolve();
  expect(
    [taker.zone, bears.zone, bears.controller],
    "The Taker dies in response, and the Bears are still Alice's spell",
  ).toEqual(["graveyard", "stack", alice]);
  game.resolve();
  expect(alice.cards("battlefield"), "They enter under her control").toEqual(["Grizzly Bears"]);
});
