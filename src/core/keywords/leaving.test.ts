import { expect, expectIllegal, size, test, tokensOf } from "../testing/kit.ts";

test("702.135a afterlife: it leaves that many Spirits", ({ alice }) => {
  alice.effect("Destroy target permanent.", alice.creature("2/2", "Afterlife 2"));
  expect(tokensOf(alice, "Spirit", "flying")).toEqual(["1/1 WB Spirit flying", "1/1 WB Spirit flying"]);
});

test("702.79a persist: it comes back once, smaller, to its owner", ({ alice, bob }) => {
  const it = bob.creature("2/2", "Persist", { controller: alice });
  alice.effect("Destroy target permanent.", it);
  expect([it.zone, size(it), it.controller.name]).toEqual(["battlefield", "1/1", "Bob"]);
  alice.effect("Destroy target permanent.", it);
  expect(it.zone).toBe("graveyard");
});

test("702.93a undying: it comes back once, larger", ({ alice }) => {
  const it = alice.creature("2/2", "Undying");
  alice.effect("Destroy target permanent.", it);
  expect([it.zone, size(it)]).toEqual(["battlefield", "3/3"]);
  alice.effect("Destroy target permanent.", it);
  expect(it.zone).toBe("graveyard");
});

test("702.46a soulshift: it returns a Spirit of that mana value or less", ({ alice }) => {
  const [cheap, dear] = ["{3}", "{4}"].map((cost) =>
    alice.creature("2/2", "", { zone: "graveyard", type: "Creature — Spirit", cost }),
  );
  alice.effect("Destroy target permanent.", alice.creature("2/2", "Soulshift 3"));
  alice.choose(true);
  expect([cheap?.zone, dear?.zone]).toEqual(["hand", "graveyard"]);
});

test("702.89a umbra armor: the Aura is destroyed instead, and the damage removed", ({ alice }) => {
  const host = alice.creature();
  const it = alice.permanent("Enchantment — Aura", "Enchant creature\nUmbra armor", { attachedTo: host });
  alice.effect("~ deals 5 damage to target creature.", host);
  expect([host.zone, host.damage, it.zone]).toEqual(["battlefield", 0, "graveyard"]);
});

test("702.74a evoke: it is sacrificed only if evoked", ({ alice }) => {
  const [evoked, kept] = [
    alice.creature("2/2", "Evoke {1}", { zone: "hand", cost: "{4}" }),
    alice.creature("2/2", "Evoke {1}", { zone: "hand", cost: "{4}" }),
  ];
  alice.castAndResolve(evoked, { using: "evoke", mana: "{1}" });
  alice.castAndResolve(kept, { using: "normal", mana: "{4}" });
  expect([evoked.zone, kept.zone]).toEqual(["graveyard", "battlefield"]);
});

test("702.109a dash: it has haste, and returns to hand in the end step", ({ game, alice, bob }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Dash {1}", { zone: "hand", cost: "{4}" }), {
    using: "dash",
    mana: "{1}",
  });
  alice.playCombat(it);
  game.advanceTo("upkeep");
  expect([bob.life, it.zone]).toEqual([18, "hand"]);
});

test("702.152a blitz: it has haste, is sacrificed in the end step, and draws", ({ game, alice, bob }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Blitz {1}", { zone: "hand", cost: "{4}" }), {
    using: "blitz",
    mana: "{1}",
  });
  alice.playCombat(it);
  game.advanceTo("upkeep");
  expect([bob.life, it.zone, alice.cards("hand").length]).toEqual([18, "graveyard", 1]);
});

test("702.185a warp: it is exiled in the end step, and can be cast on a later turn", ({ game, alice }) => {
  const it = alice.castAndResolve(alice.creature("2/2", "Flash\nWarp {1}", { zone: "hand", cost: "{4}" }), {
    using: "warp",
    mana: "{1}",
  });
  game.advanceTo("end");
  game.resolveAll();
  expect(it.zone).toBe("exile");
  expectIllegal(() => alice.castAndResolve(it, { mana: "{4}" }));
  game.advanceTo("precombat main", alice);
  expectIllegal(() => alice.castAndResolve(it, { using: "warp", mana: "{1}" }));
  expect(alice.castAndResolve(it, { mana: "{4}" }).zone).toBe("battlefield");
});
