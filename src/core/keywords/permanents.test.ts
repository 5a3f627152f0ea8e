import { expect, expectIllegal, size, test } from "../testing/kit.ts";

function werewolf(more = "") {
  const stats = { typeLine: "Creature — Werewolf", power: "2", toughness: "2" };
  const day = { ...stats, name: "Day Walker", manaCost: "{0}", text: `${more}Daybound` };
  return [day, { ...stats, name: "Night Runner", text: "Nightbound" }];
}

test("702.195a, 702.195b storied: three historic permanents give a story that outlasts them", ({
  alice,
  defineData,
}) => {
  const wings = {
    kind: "static",
    affects: "self",
    if: { test: "player mark", who: "you", mark: "enduring story" },
    changes: [{ change: "boost", power: 1, toughness: 1 }],
  };
  const bard = alice.put(
    "battlefield",
    defineData("Bard", {
      types: ["creature"],
      power: 1,
      toughness: 1,
      abilities: [{ kind: "keyword", keyword: "storied" }, wings],
    }),
  );
  const relics = [alice.permanent("Artifact"), alice.permanent("Legendary Enchantment")];
  expect(size(bard)).toBe("1/1");
  alice.castAndResolve(alice.permanent("Artifact", "", { zone: "hand" }));
  alice.effect("Destroy target permanent.", relics[0]);
  expect(size(bard)).toBe("2/2");
});

test("702.73a changeling: it has every creature type in every zone, and no other subtype", ({ alice }) => {
  const it = alice.creature("2/2", "Changeling", { zone: "graveyard" });
  expect([it.is("Goblin"), it.is("Wall"), it.is("Forest")]).toEqual([true, true, false]);
});

test("702.114a devoid: it is colorless in every zone", ({ alice }) => {
  expect(alice.creature("2/2", "Devoid", { zone: "hand", cost: "{R}" }).colors).toEqual([]);
});

test("702.5a enchant: it limits the target, and what the Aura can stay on", ({ alice, bob }) => {
  const [own, theirs] = [alice.creature(), bob.creature()];
  const it = alice.permanent("Enchantment — Aura", "Enchant creature you control", { zone: "hand" });
  expectIllegal(() => alice.cast(it, { targets: [theirs] }));
  expect(alice.castAndResolve(it, { targets: [own] }).attachedTo).toEqual(own);
  bob.castAndResolve(bob.spell("Gain control of target creature."), { targets: [own] });
  expect(it.zone).toBe("graveyard");
});

test("702.6a equip: it attaches to its controller's creature, as a sorcery", ({ game, alice, bob }) => {
  const [own, theirs, it] = [alice.creature(), bob.creature(), alice.permanent("Artifact — Equipment", "Equip {2}")];
  expectIllegal(() => alice.activateAndResolve(it, { mana: "{2}", targets: [theirs] }));
  expect(alice.activateAndResolve(it, { mana: "{2}", targets: [own] }).attachedTo).toEqual(own);
  game.advanceTo("end");
  expectIllegal(() => alice.activateAndResolve(it, { mana: "{2}", targets: [own] }));
});

test("702.151a, 702.151b reconfigure: it isn't a creature while attached", ({ alice }) => {
  const [host, it] = [
    alice.creature(),
    alice.creature("2/2", "Reconfigure {1}", { type: "Artifact Creature — Equipment Cat" }),
  ];
  expectIllegal(() => alice.activateAndResolve(it, { ability: 1, mana: "{1}" }));
  alice.activateAndResolve(it, { ability: 0, mana: "{1}", targets: [host] });
  expect([it.attachedTo, it.is("creature")]).toEqual([host, false]);
  alice.activateAndResolve(it, { ability: 1, mana: "{1}" });
  expect([it.attachedTo, it.is("creature")]).toEqual([undefined, true]);
});

test("704.5p: an Equipment with reconfigure falls off if it is made a creature again", ({ alice }) => {
  const host = alice.creature();
  const it = alice.creature("2/2", "Reconfigure {1}", { type: "Artifact Creature — Equipment Cat" });
  alice.activateAndResolve(it, { ability: 0, mana: "{1}", targets: [host] });
  alice.effect("Target artifact becomes a 3/3 artifact creature until end of turn.", it);
  expect(it.attachedTo).toBeUndefined();
});

test("702.87a level up: it adds a level counter, as a sorcery", ({ game, alice }) => {
  const it = alice.creature("2/2", "Level up {1}\nLEVEL 1-2\n3/3\nLEVEL 3+\n5/5\nFlying");
  expect([alice.activateAndResolve(it, { mana: "{1}" }).counters("level"), size(it)]).toEqual([1, "3/3"]);
  game.advanceTo("end");
  expectIllegal(() => alice.activateAndResolve(it, { mana: "{1}" }));
});

test("702.107a outlast: it taps for a counter, as a sorcery", ({ game, alice }) => {
  const [it, late] = [
    alice.activateAndResolve(alice.creature("2/2", "Outlast {1}"), { mana: "{1}" }),
    alice.creature("2/2", "Outlast {0}"),
  ];
  expect([size(it), it.tapped]).toEqual(["3/3", true]);
  game.advanceTo("end");
  expectIllegal(() => alice.activate(late));
});

test("702.29a cycling: it is discarded to draw, only from the hand", ({ alice }) => {
  expectIllegal(() => alice.activate(alice.creature("2/2", "Cycling {0}")));
  const it = alice.activateAndResolve(alice.creature("2/2", "Cycling {2}", { zone: "hand" }), { mana: "{2}" });
  expect([it.zone, alice.cards("hand")]).toEqual(["graveyard", ["Wastes"]]);
});

test("702.29e typecycling: it finds a card of that type instead of drawing", ({ alice }) => {
  const swamp = alice.permanent("Land — Swamp", "", { zone: "library" });
  const forest = alice.permanent("Land — Forest", "", { zone: "library" });
  const it = alice.activateAndResolve(alice.creature("2/2", "Swampcycling {2}", { zone: "hand" }), { mana: "{2}" });
  expectIllegal(() => alice.choose([forest]));
  alice.choose([swamp]);
  expect([it.zone, alice.cards("hand")]).toEqual(["graveyard", [swamp.name]]);
});

test("702.53a transmute: it finds a card of the same mana value", ({ alice }) => {
  const [same, less] = [
    alice.creature("2/2", "", { zone: "library", cost: "{1}{G}" }),
    alice.creature("2/2", "", { zone: "library", cost: "{1}" }),
  ];
  const it = alice.activateAndResolve(alice.creature("2/2", "Transmute {3}", { zone: "hand", cost: "{2}" }), {
    mana: "{3}",
  });
  expectIllegal(() => alice.choose([less]));
  alice.choose([same]);
  expect([it.zone, same.zone]).toEqual(["graveyard", "hand"]);
});

test("702.77a reinforce: it is discarded for counters", ({ alice }) => {
  const other = alice.creature();
  const it = alice.activateAndResolve(alice.creature("2/2", "Reinforce 2—{1}", { zone: "hand" }), {
    mana: "{1}",
    targets: [other],
  });
  expect([it.zone, size(other)]).toEqual(["graveyard", "4/4"]);
});

test("702.131b, 702.131c ascend: ten permanents give the city's blessing for good", ({ alice }) => {
  const it = alice.creature("2/2", "Ascend\nThis creature has flying as long as you have the city's blessing.");
  for (let lands = 0; lands < 8; lands += 1) alice.put("battlefield", "Wastes");
  alice.effect("You gain 1 life.");
  expect(it.has("flying")).toBe(false);
  alice.play(alice.put("hand", "Wastes"));
  alice.effect("Destroy all lands.");
  expect(it.has("flying")).toBe(true);
});

test("702.179a, 702.179d start your engines!: speed starts at 1, and grows once a turn", ({ alice }) => {
  alice.creature("2/2", "Start your engines!");
  alice.effect("Each opponent loses 1 life.");
  alice.effect("Each opponent loses 1 life.");
  alice.effect("You gain life equal to your speed.");
  expect(alice.life).toBe(22);
});

test("702.158c space sculptor: each creature gets a sector, those of players without one first", ({
  game,
  alice,
  bob,
}) => {
  alice.creature("2/2", "Space sculptor");
  bob.creature();
  game.resolveAll();
  expect([game.question?.player, game.question?.options]).toEqual([
    bob,
    ["alpha sector", "beta sector", "gamma sector"],
  ]);
  bob.choose("beta sector");
  alice.choose("alpha sector");
  game.resolveAll();
  expect(game.question).toBe(undefined);
});

test("702.145b, 702.145d daybound: it makes it day, and transforms after a turn with no spells", ({
  game,
  alice,
  bob,
  defineFaces,
}) => {
  const it = alice.castAndResolve(alice.put("hand", defineFaces("transform", ...werewolf())));
  game.advanceTo("upkeep", bob);
  expect(it.name).toBe("Day Walker");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(it.name).toBe("Night Runner");
  expect(alice.castAndResolve(alice.put("hand", defineFaces("transform", ...werewolf("Flash\n")))).name).toBe(
    "Night Runner",
  );
});

test("702.145e nightbound: it transforms only after a turn with two spells", ({ game, alice, bob, defineFaces }) => {
  const it = alice.put("battlefield", defineFaces("transform", ...werewolf()), { transformed: true });
  alice.effect("Transform target creature.", it);
  expect(it.name).toBe("Night Runner");
  alice.effect("You gain 1 life.");
  game.advanceTo("upkeep", bob);
  expect(it.name).toBe("Day Walker");
});

test("702.191a increment: it needs more mana than its power or toughness", ({ game, alice }) => {
  game.supplyMana();
  const elf = alice.creature("1/1", "Increment");
  for (const _ of [1, 2]) alice.castAndResolve(alice.spell("You gain 1 life.", { cost: "{2}" }));
  expect(elf.power).toBe(2);
});

test("702.186b infinity: the ability waits until its permanent is harnessed", ({ game, alice }) => {
  const elf = alice.creature("1/1", "{0}: Harness this creature.\n∞ — This creature gets +7/+7.");
  expect(elf.power).toBe(1);
  alice.activate(elf);
  game.resolveAll();
  expect(elf.power).toBe(8);
});
