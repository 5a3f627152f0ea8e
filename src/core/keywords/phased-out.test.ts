import { expect, size, test } from "../testing/kit.ts";

const PHASE_OUT = "Target permanent phases out.";

test("702.26d, 702.26j: phasing triggers nothing, and keeps tokens, counters and attachments", ({ game, alice }) => {
  alice.permanent(
    "Enchantment",
    "Whenever a creature enters, you gain 1 life.\nWhenever a creature leaves the battlefield, you gain 1 life.",
  );
  const it = alice.creature("2/2", "", { token: true, counters: { "+1/+1": 1 } });
  const sword = alice.permanent("Artifact — Equipment", "Whenever ~ becomes attached to a creature, you gain 1 life.", {
    attachedTo: it,
  });
  alice.effect(PHASE_OUT, it);
  game.advanceTo("draw", alice);
  expect([size(it), sword.attachedTo, alice.life]).toEqual(["3/3", it, 20]);
});

test("702.26e: an effect that begins while it is phased out never includes it", ({ game, alice }) => {
  const it = alice.creature();
  alice.effect(PHASE_OUT, it);
  alice.effect("All creatures gain flying.");
  game.advanceTo("upkeep", alice);
  expect([it.phasedOut, it.has("flying")]).toEqual([false, false]);
});

test("702.26f: an effect that lasts as long as it is there ends as it phases out", ({ game, alice, bob }) => {
  const [thief, loot] = [
    alice.creature("2/2", "{0}: Gain control of target artifact for as long as you control ~."),
    bob.permanent("Artifact"),
  ];
  alice.activateAndResolve(thief, { targets: [loot] });
  alice.effect(PHASE_OUT, thief);
  game.advanceTo("upkeep", alice);
  expect(loot.controller).toBe(bob);
});

test("702.26g, 702.26h: an Aura that phases out with its host, and by itself too, comes back only with the host", ({
  game,
  alice,
  bob,
}) => {
  const it = alice.creature();
  const aura = bob.aura(it, "");
  alice.effect("All permanents phase out.");
  game.advanceTo("upkeep", bob);
  expect(aura.phasedOut).toBe(true);
  game.advanceTo("upkeep", alice);
  expect([aura.phasedOut, aura.attachedTo]).toEqual([false, it]);
});

test("702.26i, 702.103g: what phased out by itself comes back attached, unless its host has left", ({
  game,
  alice,
}) => {
  const [stays, goes] = [alice.creature(), alice.creature()];
  const sword = alice.permanent("Artifact — Equipment", "", { attachedTo: stays });
  const nymph = alice.castAndResolve(
    alice.creature("2/2", "Bestow {0}", { zone: "hand", type: "Enchantment Creature — Nymph" }),
    { using: "bestow", targets: [goes] },
  );
  for (const it of [sword, nymph]) alice.effect(PHASE_OUT, it);
  goes.destroy();
  game.advanceTo("upkeep", alice);
  expect([sword.attachedTo, nymph.zone, nymph.is("creature")]).toEqual([stays, "battlefield", true]);
});

test(
  "702.26k: a phased-out permanent leaves the game with its owner, and triggers nothing",
  ({ game, alice, carol }) => {
    alice.permanent("Enchantment", "Whenever a creature leaves the battlefield, you gain 1 life.");
    const it = carol.creature();
    alice.effect(PHASE_OUT, it);
    carol.concede();
    game.resolveAll();
    expect([it.exists, alice.life]).toEqual([false, 20]);
  },
  { players: 3 },
);

test("702.26m: nothing phases in when the untap step is skipped", ({ game, alice }) => {
  const it = alice.creature();
  alice.permanent("Enchantment", "Players skip their untap steps.");
  alice.effect(PHASE_OUT, it);
  game.advanceTo("upkeep", alice);
  expect(it.phasedOut).toBe(true);
});

test(
  "702.26n: what phased out under a player who has left comes back once their turn would have begun",
  ({ game, alice, bob, carol, dave }) => {
    const it = alice.creature();
    carol.effect("Gain control of target creature.", it);
    alice.effect(PHASE_OUT, it);
    carol.concede();
    game.advanceTo("upkeep", bob);
    expect(it.phasedOut).toBe(true);
    game.advanceTo("upkeep", dave);
    expect([it.phasedOut, it.controller]).toEqual([false, alice]);
  },
  { players: 4 },
);
