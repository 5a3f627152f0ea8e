import { expect, size, test } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Tarrian's Journal", "raises one creature as a Vampire", ({ alice, inPlay, settle }) => {
  const card = inPlay({ transformed: true });
  const [bears, other] = [1, 2].map(() => alice.put("graveyard", "Grizzly Bears"));
  alice.activateAndResolve(card, { ability: 1 });
  alice.cast(bears);
  expect(bears.is("Vampire")).toBe(true);
  settle();
  expect([bears.is("Vampire"), bears.counters("finality"), alice.canCast(other)]).toEqual([true, 1, false]);
});

test("Urianger Augurelt: casts what he exiled for less", ({ alice }) => {
  const card = alice.put("battlefield", "Urianger Augurelt");
  const [giant] = alice.setLibrary(["Hill Giant"]);
  alice.activateAndResolve(card, { ability: 0 });
  alice.choose(true);
  card.untap();
  alice.activateAndResolve(card, { ability: 1 });
  alice.spend("{R}{C}", () => alice.cast(giant));
  expect(giant.zone).toBe("stack");
});

playing("Kaya the Inexorable", "the emblem casts a legend", ({ game, alice, inPlay, settle }) => {
  const card = inPlay({ counters: { loyalty: 7 } });
  alice.activateAndResolve(card, { ability: 2 });
  game.advanceTo("upkeep", alice);
  settle(card);
  expect(card.zone).toBe("battlefield");
});

test("God-Eternal Kefnet: the copy costs less", ({ game, alice }) => {
  alice.put("battlefield", "God-Eternal Kefnet");
  alice.spell("You gain 2 life.", { zone: "library", cost: "{3}" });
  alice.addMana("{C}");
  alice.draw();
  alice.choose(true);
  game.resolveAll();
  alice.choose(true);
  expect([alice.life, alice.manaPool]).toEqual([22, ""]);
});

playing("The Lunar Whale", "opens the library once it has attacked", ({ alice, inPlay }) => {
  const card = inPlay();
  const [top] = alice.setLibrary(["Shock"]);
  alice.creature();
  expect(alice.canCast(top)).toBe(false);
  alice.activateAndResolve(card);
  alice.attack(card);
  expect(alice.canCast(top)).toBe(true);
});

playing("Evendo Brushrazer", "plays what a sacrifice exiled", ({ alice, inPlay, settle }) => {
  inPlay();
  const [top] = alice.setLibrary(["Shock"]);
  alice.creature().sacrifice();
  settle();
  expect(alice.canCast(top)).toBe(true);
});

playing("Emet-Selch, Unsundered", "Hades plays from the graveyard in your turn", ({ game, alice, inPlay }) => {
  inPlay({ transformed: true });
  const shock = alice.put("graveyard", "Shock");
  expect(alice.canCast(shock)).toBe(true);
  game.advanceTo("upkeep");
  expect(alice.canCast(shock)).toBe(false);
});

playing("Tinybones, Bauble Burglar", "plays stashed cards", ({ alice, bob, inPlay }) => {
  inPlay();
  expect([bob, alice].map((one) => alice.canCast(one.put("exile", "Shock", { counters: { stash: 1 } })))).toEqual([
    true,
    false,
  ]);
});

playing("Grolnok, the Omnivore", "plays croaked cards", ({ alice, inPlay }) => {
  inPlay();
  expect(alice.canPlay(alice.put("exile", "Island", { counters: { croak: 1 } }))).toBe(true);
});

playing("Colfenor's Plans", "plays the face-down cards", ({ alice }) => {
  const [top] = alice.setLibrary(["Island"]);
  alice.castAndResolve("Colfenor's Plans");
  expect([alice.canLookAt(top), alice.canPlay(top)]).toEqual([true, true]);
});

playing("Intellect Devourer", "plays what it took", ({ alice, bob }) => {
  const shock = bob.put("hand", "Shock");
  alice.castAndResolve("Intellect Devourer");
  expect(alice.canCast(shock)).toBe(true);
});

playing("Cemetery Illuminator", "casts one spell of a shared type", ({ alice, bob }) => {
  bob.put("graveyard", "Shock");
  const [top, next] = alice.setLibrary(["Shock", "Shock"]);
  alice.castAndResolve("Cemetery Illuminator");
  alice.castAndResolve(top, { targets: [bob] });
  expect([bob.life, alice.canCast(next)]).toEqual([18, false]);
});

playing("Thundermane Dragon", "gives haste", ({ alice, inPlay }) => {
  inPlay();
  const giant = alice.castAndResolve(alice.creature("4/4", "", { zone: "library" }));
  expect(giant.has("haste")).toBe(true);
});

playing("Galea, Kindler of Hope", "attaches Equipment from the top", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(alice.castAndResolve(alice.permanent("Artifact — Equipment", "", { zone: "library" })).attachedTo).toBe(card);
});

playing("Banon, the Returners' Leader", "casts the milled and not the dead", ({ alice, inPlay }) => {
  inPlay();
  const [[top], elf] = [alice.setLibrary(["Grizzly Bears"]), alice.creature()];
  elf.destroy();
  alice.effect("Mill a card.");
  expect([alice.canCast(top), alice.canCast(elf)]).toEqual([true, false]);
});

playing("Kagha, Shadow Archdruid", "plays one milled permanent", ({ alice, inPlay }) => {
  inPlay();
  const [land, bears, shock] = alice.setLibrary(["Island", "Grizzly Bears", "Shock"]);
  alice.effect("Mill three cards.");
  expect(alice.canCast(shock)).toBe(false);
  alice.play(land);
  expect(alice.canCast(bears)).toBe(false);
});

playing("Ian Malcolm, Chaotician", "the active player casts another's card", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  const [, , shock] = bob.setLibrary(["Island", "Island", "Shock"]);
  bob.draw(2);
  settle();
  expect([alice.canCast(shock), bob.canCast(shock)]).toEqual([true, false]);
});

playing("Haakon, Stromgald Scourge", "is cast only from the graveyard", ({ alice, inHand }) => {
  expect([alice.canCast(inHand()), alice.canCast(alice.put("graveyard", "Haakon, Stromgald Scourge"))]).toEqual([
    false,
    true,
  ]);
});

playing("Worldheart Phoenix", "rises larger", ({ alice }) => {
  expect(size(alice.castAndResolve(alice.put("graveyard", "Worldheart Phoenix")))).toBe("4/4");
});

playing("Undead Sprinter", "rises after a death", ({ alice, bob }) => {
  const card = alice.put("graveyard", "Undead Sprinter");
  expect(alice.canCast(card)).toBe(false);
  bob.creature().destroy();
  expect(size(alice.castAndResolve(card))).toBe("3/3");
});

test("Risen Executioner: costs more for the other dead", ({ alice }) => {
  alice.put("graveyard", "Grizzly Bears");
  const card = alice.put("graveyard", "Risen Executioner");
  alice.spend("{B}{B}{C}{C}{C}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

playing("Kianne, Corrupted Memory", "goes by parity", ({ game, alice, inPlay }) => {
  const card = inPlay();
  const bears = alice.put("hand", "Grizzly Bears");
  game.advanceTo("end");
  expect(alice.canCast(bears)).toBe(false);
  card.addCounters("+1/+1");
  expect(alice.canCast(bears)).toBe(true);
});

playing("Fastbond", "hurts after the first land", ({ alice, inPlay, settle }) => {
  inPlay();
  for (const name of ["Island", "Island", "Island"]) {
    alice.play(alice.put("hand", name));
    settle();
  }
  expect(alice.life).toBe(18);
});

playing("Noctis, Prince of Lucis", "casts artifacts for life, with finality", ({ alice, inPlay }) => {
  inPlay();
  const thopter = alice.castAndResolve(alice.put("graveyard", "Ornithopter"));
  expect([alice.life, thopter.counters("finality")]).toEqual([17, 1]);
});

playing("Elsha of the Infinite", "casts a sorcery from the top at any time", ({ game, alice, inPlay }) => {
  inPlay();
  const top = alice.spell("Draw a card.", { zone: "library", type: "Sorcery" });
  game.advanceTo("end");
  expect(alice.canCast(top)).toBe(true);
});
