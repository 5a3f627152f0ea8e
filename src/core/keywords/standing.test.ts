import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const PAIRED = "As long as ~ is paired with another creature, both creatures have flying.";

test("702.59a: recover returns the card for its cost, or exiles it", ({ alice }) => {
  const [paid, unpaid] = [true, false].map((pays) => {
    const it = alice.spell("You gain 1 life.\nRecover {0}", { zone: "graveyard" });
    alice.effect("Destroy target creature.", alice.creature());
    alice.choose(pays);
    return it;
  });
  expect([paid.zone, unpaid.zone]).toEqual(["hand", "exile"]);
});

test("702.65b example 1: aura swap does nothing with an Aura that can't enchant the host", ({ alice }) => {
  const [it, other] = [
    alice.aura(alice.creature(), "Aura swap {0}"),
    alice.permanent("Enchantment — Aura", "Enchant land", { zone: "hand" }),
  ];
  alice.permanent("Land");
  alice.activateAndResolve(it);
  alice.choose(other);
  expect([it.zone, other.zone]).toEqual(["battlefield", "hand"]);
});

test("702.65b example 2: aura swap does nothing for a player who doesn't own the Aura", ({ alice, bob }) => {
  const it = bob.aura(alice.creature(), "Aura swap {0}", { controller: alice });
  const other = alice.permanent("Enchantment — Aura", "Enchant creature", { zone: "hand" });
  alice.activateAndResolve(it);
  expect([it.zone, other.zone]).toEqual(["battlefield", "hand"]);
});

test("702.72a, 702.72b: champion returns the card that it exiled, and no other", ({ alice }) => {
  const [elf, other] = [alice.creature(), alice.creature("2/2", "", { zone: "exile" })];
  const it = alice.castAndResolve(alice.creature("4/4", "Champion an Elf", { zone: "hand" }));
  alice.choose(true);
  expect(elf.zone).toBe("exile");
  alice.effect("Destroy target creature.", it);
  expect([elf.zone, other.zone]).toEqual(["battlefield", "exile"]);
});

test("702.87c: a level counter gives a Class no level", ({ alice }) => {
  const it = alice.permanent("Enchantment — Class", "{1}: Level 2\nCreatures you control get +1/+1.", {
    counters: { level: 2 },
  });
  expect([size(alice.creature()), it.designations]).toEqual(["2/2", []]);
});

test("702.95c: nothing is paired if one of the two has left", ({ game, alice }) => {
  const it = alice.creature("2/2", `Soulbond\n${PAIRED}`);
  const other = alice.creature("2/2", "", { zone: "hand" });
  alice.cast(other);
  game.resolve();
  other.destroy();
  game.resolveAll();
  expect(it.has("flying")).toBe(false);
});

test("702.95d: a creature that is paired takes no second partner", ({ alice }) => {
  const [first, second] = [1, 2].map(() => alice.creature("2/2", `Soulbond\n${PAIRED}`));
  alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  alice.choose([first, second]);
  alice.choose(true);
  expect([first.has("flying"), second.has("flying")]).toEqual([true, false]);
});

test("702.100c: a permanent that has stopped being a creature doesn't evolve", ({ game, alice }) => {
  const it = alice.creature("1/1", "Evolve");
  alice.cast(alice.creature("3/3", "", { zone: "hand" }));
  game.resolve();
  alice.effect("Target creature becomes an enchantment until end of turn.", it);
  expect([it.is("creature"), it.counters("+1/+1")]).toEqual([false, 0]);
});

test("702.122b, 702.171c: a creature crews or saddles as it is tapped for that", ({ game, alice }) => {
  const pilot = alice.creature("2/2", "Whenever ~ saddles a Mount or crews a Vehicle, you gain 1 life.");
  alice.activateAndResolve(alice.permanent("Artifact — Vehicle", "Crew 2", { size: "0/5" }));
  pilot.tapped = false;
  alice.activate(alice.creature("0/2 Mount", "Saddle 2"));
  alice.choose([pilot]);
  game.resolveAll();
  expect(alice.life).toBe(22);
});

test(
  "702.124c, 702.124d: two commanders share a color identity, and nothing else",
  ({ alice, bob }) => {
    const [red, blue] = ["{R}", "{U}"].map((cost, at) =>
      alice.creature("2/2", "Partner", { zone: "command", cost, type: "Legendary Creature — Elf", commanderCasts: at }),
    );
    expect(alice.put("battlefield", "Command Tower", { tapped: true }).couldProduce()).toEqual(["U", "R"]);
    alice.castAndResolve(red, { mana: "{R}" });
    alice.castAndResolve(blue, { mana: "{2}{U}" });
    bob.setCommanderDamage(blue, 20);
    red.summoningSick = false;
    alice.playCombat(red);
    expect(bob.lost).toBe(false);
  },
  { format: "commander" },
);

test("702.124e: an effect on your commander lets you choose which", ({ alice }) => {
  const [first, second] = [1, 2].map(() =>
    alice.creature("2/2", "Partner", { zone: "command", type: "Legendary Creature — Elf" }),
  );
  alice.activateAndResolve(alice.put("battlefield", "Command Beacon"), { ability: 1 });
  alice.choose(second);
  alice.choose(false);
  expect([first.zone, second.zone]).toEqual(["command", "hand"]);
});

test("702.124j: partner with lets the target player fetch the other", ({ alice, bob }) => {
  const mate = bob.put("library", "Impetuous Protege");
  alice.castAndResolve("Proud Mentor", { mana: "{2}{W}" });
  alice.choose(bob);
  bob.choose(true);
  bob.choose(mate);
  expect(mate.zone).toBe("hand");
});

test("702.131d, 702.195c: what the blessing or the story changes is seen by triggers on the same event", ({
  alice,
}) => {
  alice.permanent("Enchantment", "Whenever a creature with power 4 or greater enters, you gain 1 life.");
  for (let made = 0; made < 8; made += 1) alice.permanent("Artifact");
  alice.castAndResolve(
    alice.creature("2/2", "Ascend\n~ gets +2/+2 as long as you have the city's blessing.", { zone: "hand" }),
  );
  alice.castAndResolve(
    alice.creature("2/2", "Storied\n~ gets +2/+2 as long as you have an enduring story.", { zone: "hand" }),
  );
  expect(alice.life).toBe(22);
});

test("702.142a, 702.142b: a creature boasts once, and only in a turn in which it attacked", ({ alice }) => {
  const it = alice.creature(
    "2/2",
    "Boast — {0}: You gain 1 life.\nWhenever you activate a boast ability, draw a card.",
  );
  expectIllegal(() => alice.activate(it), "602.5");
  alice.attack(it);
  alice.activateAndResolve(it);
  expect([alice.life, alice.cards("hand").length, alice.canActivate(it)]).toEqual([21, 1, false]);
});

test("702.145c, 702.145f: a permanent with the wrong face up for the time transforms at once", ({
  alice,
  defineFaces,
}) => {
  const stats = { typeLine: "Creature — Werewolf", power: "2", toughness: "2" };
  const it = alice.put(
    "battlefield",
    defineFaces(
      "transform",
      { ...stats, name: "Sun", text: "Daybound" },
      { ...stats, name: "Moon", text: "Nightbound" },
    ),
  );
  alice.effect("It becomes night.");
  expect(it.name).toBe("Moon");
  alice.effect("It becomes day.");
  expect(it.name).toBe("Sun");
});

test("702.158b: a creature keeps its sector only while there is a space sculptor", ({ game, alice }) => {
  const [it, elf] = [alice.permanent("Artifact", "Space sculptor"), alice.creature()];
  game.resolveAll();
  alice.choose("beta sector");
  expect(elf.designations).toEqual(["beta sector"]);
  alice.effect("Destroy target artifact.", it);
  expect(elf.designations).toEqual([]);
});

test("702.165a, 702.165c, 702.165d: backup lends only the abilities printed below it, even once they are lost", ({
  game,
  alice,
}) => {
  const [it, elf] = [alice.creature("2/2", "Flash\nBackup 1\nFlying", { zone: "hand" }), alice.creature()];
  alice.cast(it);
  game.resolve();
  alice.choose(elf);
  alice.effect("Target creature loses flying and gains reach until end of turn.", it);
  expect([size(elf), elf.has("flying"), elf.has("flash"), elf.has("reach")]).toEqual(["3/3", true, false, false]);
});

test("702.165b: a copy's backup lends the same abilities", ({ alice, bob }) => {
  const [it, elf] = [bob.creature("2/2", "Flash\nBackup 1\nFlying"), alice.creature()];
  alice.effect("Create a token that's a copy of target creature.", it);
  alice.choose(elf);
  expect([elf.has("flying"), elf.has("flash")]).toEqual([true, false]);
});

test("702.169a, 702.169b, 702.169c, 702.169d: each kind of solved ability waits until the Case is solved", ({
  alice,
}) => {
  const it = alice.permanent(
    "Enchantment — Case",
    "Solved — Creatures you control get +1/+1.\nSolved — Whenever you cast a spell, you gain 1 life.\nSolved — {0}: Draw a card.",
  );
  const elf = alice.creature();
  const state = () => {
    alice.effect("Each opponent loses 1 life.");
    return [size(elf), alice.life, alice.canActivate(it)];
  };
  expect(state()).toEqual(["2/2", 20, false]);
  it.designations = ["solved"];
  expect(state()).toEqual(["3/3", 21, true]);
});

test("702.177a: an exhaust ability is activated only once", ({ game, alice }) => {
  const it = alice.activateAndResolve(alice.creature("2/2", "Exhaust — {0}: You gain 1 life."));
  game.advanceTo("precombat main", alice);
  expectIllegal(() => alice.activate(it), "602.5b");
});

test("702.178a, 702.178b, 702.179e: a max speed ability needs speed 4, and works where its ability does", ({
  alice,
}) => {
  const it = alice.creature("2/2", "Max speed — {0}, Exile this card from your graveyard: Draw a card.", {
    zone: "graveyard",
  });
  alice.speed = 3;
  expect(alice.canActivate(it)).toBe(false);
  alice.speed = 4;
  expect(alice.canActivate(it)).toBe(true);
});

test("702.179c, 702.179f: no speed counts as 0, and increasing it gives a speed", ({ alice, defineData }) => {
  alice.effect("You gain life equal to your speed.");
  alice.castAndResolve(
    alice.put(
      "hand",
      defineData("Boost", { types: ["instant"], abilities: [{ kind: "spell", effects: [{ do: "speed up" }] }] }),
    ),
  );
  expect([alice.life, alice.speed]).toEqual([20, 1]);
});

test("702.184a: station taps another creature for that many charge counters, as a sorcery", ({ game, alice }) => {
  const [it, elf] = [alice.permanent("Artifact — Spacecraft", "Station"), alice.creature("3/3")];
  alice.activateAndResolve(it);
  expect([it.counters("charge"), elf.tapped]).toEqual([3, true]);
  elf.tapped = false;
  game.advanceTo("end");
  expectIllegal(() => alice.activate(it), "602.5d");
});

test("702.193a, 702.193b: a power-up costs less by the mana cost on the turn that it entered, and works once", ({
  game,
  alice,
}) => {
  const it = alice.castAndResolve(
    alice.creature("2/2", "Power-up — {4}{G}: You gain 1 life.", { zone: "hand", cost: "{1}{G}{U}" }),
    { mana: "{1}{G}{U}" },
  );
  alice.activateAndResolve(it, { mana: "{2}" });
  game.supplyMana();
  expectIllegal(() => alice.activate(it), "602.5b");
});
