import { expect, size, test } from "../testing/kit.ts";

const CREATURE = { typeLine: "Creature — Wolf", manaCost: "{0}", power: "1", toughness: "1" };
const faces = (front, back = "") => [
  "transform",
  { ...CREATURE, name: "Pup", text: front },
  { ...CREATURE, name: "Hound", text: back },
];

test("701.27a, 701.27b, 701.27f, 701.27h: a transformation shows the other face, and isn't turning face up", ({
  alice,
  defineFaces,
}) => {
  alice.permanent(
    "Enchantment",
    "Whenever a permanent is turned face up, you gain 10 life.\nTransformed permanents you control have flying.",
  );
  const wolf = alice.put(
    "battlefield",
    defineFaces(...faces("", "Whenever this creature transforms into Hound, you gain 1 life.")),
  );
  const flying = [1, 2].map(() => {
    alice.effect("Transform target creature.", wolf);
    return wolf.has("flying");
  });
  expect([flying, wolf.name, alice.life]).toEqual([[true, false], "Pup", 21]);
});

test("701.27e, 701.28d, 701.28e: nothing turns over to a sorcery face, or without a second face", ({
  alice,
  defineFaces,
}) => {
  const [elf, seed] = [
    alice.creature(),
    alice.put(
      "battlefield",
      defineFaces("transform", { ...CREATURE, name: "Seed" }, { name: "Bloom", text: "Draw a card." }),
    ),
  ];
  for (const verb of ["Transform", "Convert"]) {
    for (const card of [elf, seed]) alice.effect(`${verb} target creature.`, card);
    expect([elf.transformed, seed.name]).toEqual([false, "Seed"]);
  }
});

test("701.27g, 701.28f: a permanent's own ability doesn't turn it over if it has turned since", ({
  alice,
  defineFaces,
}) => {
  for (const verb of ["Transform", "Convert"]) {
    const wolf = alice.put("battlefield", defineFaces(...faces(`{0}: ${verb} this creature.`)));
    alice.activate(wolf);
    expect(alice.activateAndResolve(wolf).name).toBe("Hound");
  }
});

test("701.27g: nor does its delayed trigger, if it has turned since that was created", ({
  game,
  alice,
  bob,
  defineFaces,
}) => {
  const wolf = alice.put(
    "battlefield",
    defineFaces(...faces("{0}: At the beginning of the next end step, transform this creature.")),
  );
  alice.activateAndResolve(wolf);
  alice.effect("Transform target creature.", wolf);
  game.advanceTo("upkeep", bob);
  expect(wolf.name).toBe("Hound");
});

test("701.28a, 701.28b, 701.28c: converting is transforming, and the permanent stays the same object", ({
  alice,
  defineFaces,
}) => {
  alice.permanent("Enchantment", "Whenever a permanent is turned face up, you gain 10 life.");
  const wolf = alice.put(
    "battlefield",
    defineFaces(...faces("", "Whenever this creature transforms into Hound, you gain 1 life.")),
  );
  alice.effect("Target creature gets +2/+2 until end of turn. Convert it.", wolf);
  expect([wolf.name, size(wolf), alice.life]).toEqual(["Hound", "3/3", 21]);
});

test("701.28g: what can't transform can't convert", ({ alice, defineFaces }) => {
  alice.permanent("Enchantment", "Wolves you control can't transform.");
  const wolf = alice.put("battlefield", defineFaces(...faces("")));
  alice.effect("Convert target creature.", wolf);
  expect(wolf.name).toBe("Pup");
});

test("701.27j example, 701.28h: a Siege that enters at night as a copy of a daybound creature can't show its sorcery face", ({
  game,
  alice,
  defineData,
  defineFaces,
}) => {
  const siege = { name: "Raid", manaCost: "{0}", typeLine: "Battle — Siege", defense: 5 };
  const card = alice.put("hand", defineFaces("transform", siege, { name: "Rally", text: "Draw a card." }));
  game.dayNight = "night";
  alice.creature("1/4", "Daybound");
  const copy = { mod: "copy", of: { ref: "all", filter: { keywords: ["daybound"] } } };
  const abilities = [{ kind: "replacement", on: { event: "move", to: "battlefield" }, with: [copy] }];
  alice.put("battlefield", defineData("Mirror", { types: ["enchantment"], abilities }));
  expect(alice.castAndResolve(card).zone).toBe("graveyard");
});

test("701.27i: what a face does as the permanent transforms into it needs no stack, and isn't done on turning away", ({
  game,
  alice,
  defineFaces,
}) => {
  const body = { typeLine: "Creature — Wolf", power: "2", toughness: "2" };
  const back = { ...body, name: "Howler", text: "As this creature transforms into Howler, you gain 3 life." };
  const wolf = alice.put("battlefield", defineFaces("transform", { ...body, name: "Whelp" }, back));
  alice.cast(alice.spell("Transform target creature."), { targets: [wolf] });
  game.resolve();
  expect([alice.life, game.stack]).toEqual([23, []]);
  alice.effect("Transform target creature.", wolf);
  expect([wolf.name, alice.life]).toEqual(["Whelp", 23]);
});

test("303.4k: an Aura that is turned face up can be attached only to what it could enchant face up", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [mine] = [alice.creature(), bob.creature()];
  const text =
    "Enchant creature you control\nMorph {0}\nAs this Aura is turned face up, you may attach it to a creature.";
  const aura = alice.permanent("Enchantment — Aura", text, { zone: "hand" });
  alice.castAndResolve(aura, { using: "morph" });
  alice.turnFaceUp(aura);
  alice.choose(true);
  expect(aura.attachedTo).toBe(mine);
});
