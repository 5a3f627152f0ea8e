import { expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Infinite Reflection", "copies onto old and new creatures", ({ alice, bob }) => {
  const elf = alice.creature();
  alice.castAndResolve("Infinite Reflection", { targets: [bob.put("battlefield", "Hill Giant")] });
  expect([elf.name, alice.castAndResolve("Grizzly Bears").name]).toEqual(["Hill Giant", "Hill Giant"]);
});

playing("Nissa, Steward of Elements", "enters with X loyalty", ({ alice }) => {
  expect(alice.castAndResolve("Nissa, Steward of Elements", { x: 3 }).counters("loyalty")).toBe(3);
});

playing("Denry Klin, Editor in Chief", "passes on its counters", ({ alice, inPlay, settle }) => {
  inPlay();
  settle(0);
  expect(size(alice.castAndResolve("Grizzly Bears"))).toBe("3/3");
});

playing("Grimdancer", "takes two counters", ({ inPlay, settle }) => {
  const card = inPlay();
  settle(2);
  expect(["menace", "deathtouch", "lifelink"].map((name) => card.has(name))).toEqual([false, true, true]);
});

playing("Thunderous Velocipede", "gives more to the costly", ({ alice, inPlay }) => {
  inPlay();
  expect(
    ["{4}", "{5}"].map((cost) => size(alice.castAndResolve(alice.creature("1/1", "", { zone: "hand", cost })))),
  ).toEqual(["2/2", "4/4"]);
});

playing("Apocalypse Hydra", "doubles from five", ({ alice }) => {
  expect([4, 5].map((x) => size(alice.castAndResolve("Apocalypse Hydra", { x })))).toEqual(["4/4", "10/10"]);
});

playing("Bloodspore Thrinax", "shares its counters", ({ alice, inPlay }) => {
  const card = inPlay();
  card.addCounters("+1/+1", 2);
  expect(size(alice.castAndResolve("Grizzly Bears"))).toBe("4/4");
});

playing("Ulasht, the Hate Seed", "counts a red and green creature twice", ({ alice }) => {
  alice.creature("1/1", "", { cost: "{R}{G}" });
  expect(size(alice.castAndResolve("Ulasht, the Hate Seed"))).toBe("2/2");
});

playing("Cryptborn Horror", "counts life lost", ({ alice, bob }) => {
  alice.castAndResolve("Shock", { targets: [bob] });
  expect(size(alice.castAndResolve("Cryptborn Horror"))).toBe("2/2");
});

playing("Thought Sponge", "counts cards drawn", ({ alice, bob }) => {
  bob.draw(2);
  expect(size(alice.castAndResolve("Thought Sponge"))).toBe("3/3");
});

playing("Henge Walker", "needs three of a color", ({ alice }) => {
  expect(["{R}{R}{R}", "{R}{R}{G}"].map((mana) => size(alice.castAndResolve("Henge Walker", { mana })))).toEqual([
    "3/3",
    "2/2",
  ]);
});

playing("Kalain, Reclusive Painter", "counts Treasure mana", ({ alice, inPlay, settle }) => {
  inPlay();
  alice.activate(alice.put("battlefield", "Treasure"));
  settle("G");
  expect(size(alice.castAndResolve("Grizzly Bears"))).toBe("3/3");
});

playing("Devouring Hellion", "gets two for each", ({ alice, settle }) => {
  const elf = alice.creature();
  const card = alice.castAndResolve("Devouring Hellion");
  settle([elf]);
  expect(size(card)).toBe("4/4");
});

playing("Rescuer Sphinx", "grows for a rescue", ({ alice, settle }) => {
  const elf = alice.creature();
  const card = alice.castAndResolve("Rescuer Sphinx");
  settle(true);
  expect([elf.zone, size(card)]).toEqual(["hand", "4/3"]);
});

playing("Ulamog's Despoiler", "processes two cards", ({ alice, bob, settle }) => {
  for (const name of ["Island", "Island"]) bob.put("exile", name);
  const card = alice.castAndResolve("Ulamog's Despoiler");
  settle(true);
  expect([size(card), bob.cards("graveyard").length]).toEqual(["9/9", 2]);
});

playing("Multiversal Passage", "chooses a type, then a price", ({ alice, inHand, settle }) => {
  const card = inHand();
  alice.play(card);
  settle("Swamp", false);
  expect([card.is("Swamp"), card.tapped]).toEqual([true, true]);
});

playing("Sheltered Valley", "replaces the last one", ({ alice, inPlay, inHand }) => {
  const old = inPlay();
  alice.play(inHand());
  expect([old.zone, alice.cards("battlefield").length]).toEqual(["graveyard", 1]);
});

playing("Uphill Battle", "taps only what is cast", ({ game, bob, inPlay }) => {
  inPlay();
  game.advanceTo("precombat main", bob);
  expect([
    bob.castAndResolve("Grizzly Bears").tapped,
    bob.put("battlefield", "Grizzly Bears", { asEffect: true }).tapped,
  ]).toEqual([true, false]);
});

playing("Displaced Dinosaurs", "makes Dinosaurs of artifacts", ({ alice, inPlay }) => {
  inPlay();
  expect(size(alice.castAndResolve("Sol Ring"))).toBe("7/7");
});

playing("Land Equilibrium", "costs the opponent a land", ({ game, bob, inPlay }) => {
  inPlay();
  game.advanceTo("precombat main", bob);
  const land = bob.put("hand", "Island");
  bob.play(land);
  expect(land.zone).toBe("graveyard");
});

playing("Lake of the Dead", "needs a Swamp, and takes it", ({ game, alice, inHand }) => {
  const [first, second] = [inHand(), inHand()];
  alice.play(first);
  game.landsPlayed = 0;
  const swamp = alice.put("battlefield", "Swamp");
  alice.play(second);
  expect([first.zone, second.zone, swamp.zone]).toEqual(["graveyard", "battlefield", "graveyard"]);
});
