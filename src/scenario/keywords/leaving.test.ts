import {
  AURA,
  cast,
  combat,
  creature,
  destroy,
  effect,
  illegal,
  is,
  keyword,
  nextUpkeep,
  permanent,
  size,
  tokensOf,
} from "./testing/kit.ts";

keyword("afterlife", "it leaves that many Spirits", ({ alice }) => {
  destroy(creature(alice, "Afterlife 2"));
  is(tokensOf(alice, "Spirit", "flying"), ["1/1 WB Spirit flying", "1/1 WB Spirit flying"]);
});

keyword("persist", "it comes back once, smaller, to its owner", ({ alice, bob }) => {
  const it = creature(bob, "Persist", { controller: alice });
  destroy(it);
  is([it.zone, size(it), it.controller.name], ["battlefield", "1/1", "Bob"]);
  destroy(it);
  is(it.zone, "graveyard");
});

keyword("undying", "it comes back once, larger", ({ alice }) => {
  const it = creature(alice, "Undying");
  destroy(it);
  is([it.zone, size(it)], ["battlefield", "3/3"]);
  destroy(it);
  is(it.zone, "graveyard");
});

keyword("soulshift", "it returns a Spirit of that mana value or less", ({ alice }) => {
  const [cheap, dear] = ["{3}", "{4}"].map((cost) =>
    creature(alice, "", { zone: "graveyard", type: "Creature — Spirit", cost }),
  );
  destroy(creature(alice, "Soulshift 3"));
  alice.choose(true);
  is([cheap?.zone, dear?.zone], ["hand", "graveyard"]);
});

keyword("umbra armor", "the Aura is destroyed instead, and the damage removed", ({ alice }) => {
  const host = creature(alice);
  const it = permanent(alice, AURA, "Enchant creature\nUmbra armor", { attachedTo: host });
  effect("~ deals 5 damage to target creature.", host);
  is([host.zone, host.damage, it.zone], ["battlefield", 0, "graveyard"]);
});

keyword("cumulative upkeep", "the cost grows with each age counter", ({ alice }) => {
  const it = creature(alice, "Cumulative upkeep—Pay 2 life.");
  for (const pays of [true, true, false]) {
    nextUpkeep();
    alice.choose(pays);
  }
  is([alice.life, it.zone], [14, "graveyard"]);
});

keyword("echo", "it is owed only in the first upkeep", ({ game, alice }) => {
  const it = cast(creature(alice, "Echo {1}", { zone: "hand" }));
  game.advanceTo("upkeep", alice);
  alice.addMana("{1}");
  game.resolveAll();
  alice.choose(true);
  nextUpkeep();
  is(it.zone, "battlefield");
});

keyword("echo", "unpaid, it is sacrificed", ({ alice }) => {
  const it = cast(creature(alice, "Echo {1}", { zone: "hand" }));
  nextUpkeep();
  is(it.zone, "graveyard");
});

keyword("fading", "it lasts one upkeep past its last counter", ({ alice }) => {
  const it = cast(creature(alice, "Fading 1", { zone: "hand" }));
  nextUpkeep();
  is([it.zone, it.counters("fade")], ["battlefield", 0]);
  nextUpkeep();
  is(it.zone, "graveyard");
});

keyword("vanishing", "it goes with its last counter", ({ alice }) => {
  const it = cast(creature(alice, "Vanishing 2", { zone: "hand" }));
  nextUpkeep();
  is([it.zone, it.counters("time")], ["battlefield", 1]);
  nextUpkeep();
  is(it.zone, "graveyard");
});

keyword("phasing", "it phases out and in on its controller's alternate turns", ({ game, alice, bob }) => {
  const it = creature(alice, "Phasing");
  game.advanceTo("upkeep", bob);
  is(it.phasedOut, false);
  nextUpkeep();
  is(it.phasedOut, true);
  nextUpkeep();
  is(it.phasedOut, false);
});

keyword("evoke", "it is sacrificed only if evoked", ({ alice }) => {
  const [evoked, kept] = [
    creature(alice, "Evoke {1}", { zone: "hand", cost: "{4}" }),
    creature(alice, "Evoke {1}", { zone: "hand", cost: "{4}" }),
  ];
  cast(evoked, { using: "evoke", mana: "{1}" });
  cast(kept, { using: "normal", mana: "{4}" });
  is([evoked.zone, kept.zone], ["graveyard", "battlefield"]);
});

keyword("dash", "it has haste, and returns to hand in the end step", ({ game, alice, bob }) => {
  const it = cast(creature(alice, "Dash {1}", { zone: "hand", cost: "{4}" }), { using: "dash", mana: "{1}" });
  combat(it);
  game.advanceTo("upkeep");
  is([bob.life, it.zone], [18, "hand"]);
});

keyword("blitz", "it has haste, is sacrificed in the end step, and draws", ({ game, alice, bob }) => {
  const it = cast(creature(alice, "Blitz {1}", { zone: "hand", cost: "{4}" }), { using: "blitz", mana: "{1}" });
  combat(it);
  game.advanceTo("upkeep");
  is([bob.life, it.zone, alice.cards("hand").length], [18, "graveyard", 1]);
});

keyword("warp", "it is exiled in the end step, and can be cast on a later turn", ({ game, alice }) => {
  const it = cast(creature(alice, "Flash\nWarp {1}", { zone: "hand", cost: "{4}" }), { using: "warp", mana: "{1}" });
  game.advanceTo("end");
  game.resolveAll();
  is(it.zone, "exile");
  illegal(() => cast(it, { mana: "{4}" }));
  game.advanceTo("precombat main", alice);
  illegal(() => cast(it, { using: "warp", mana: "{1}" }));
  is(cast(it, { mana: "{4}" }).zone, "battlefield");
});
