import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("Gilded Drake is sacrificed when its target is gone", ({ game, alice, bob }) => {
  game.supplyMana();
  const elf = bob.creature();
  const drake = alice.castFromHand("Gilded Drake");
  game.resolve();
  alice.choose(elf);
  elf.destroy();
  game.resolveAll();
  expect(drake.zone).toEqual("graveyard");
});

test("Necromancy cast on another turn lasts until the cleanup step", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  const aura = bob.castAndResolve("Necromancy");
  expect([bears.controller, aura.attachedTo]).toEqual([bob, bears]);
  game.advanceTo("upkeep", bob);
  expect([bears.zone, aura.zone]).toEqual(["graveyard", "graveyard"]);
});

test("Necromancy cast as a sorcery stays", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("graveyard", "Grizzly Bears");
  alice.castAndResolve("Necromancy");
  game.advanceTo("upkeep", bob);
  expect(bears.zone).toEqual("battlefield");
});

test("Goblin Welder needs both targets", ({ game, alice, bob }) => {
  const [ring, thopter] = [bob.put("battlefield", "Sol Ring"), bob.put("graveyard", "Ornithopter")];
  alice.activateAndResolve(alice.put("battlefield", "Goblin Welder"), { targets: [ring, thopter] });
  expect([ring.zone, thopter.controller]).toEqual(["graveyard", bob]);
  alice.activate(alice.put("battlefield", "Goblin Welder"), { targets: [thopter, ring] });
  ring.moveTo("exile");
  game.resolveAll();
  expect(thopter.zone).toEqual("battlefield");
});

test("Agadeem's Awakening takes different mana values", ({ game, alice }) => {
  game.supplyMana();
  const [first, second, giant] = [
    alice.put("graveyard", "Grizzly Bears"),
    alice.put("graveyard", "Grizzly Bears"),
    alice.put("graveyard", "Hill Giant"),
  ];
  const spell = alice.put("hand", "Agadeem's Awakening");
  expect(alice.canCast(spell, { x: 4, targets: [first, second] })).toEqual(false);
  alice.castAndResolve(spell, { x: 4, targets: [first, giant] });
  expect([first.zone, giant.zone]).toEqual(["battlefield", "battlefield"]);
});

test("Emeria Shepherd returns to the battlefield for a Plains", ({ game, alice }) => {
  alice.put("battlefield", "Emeria Shepherd");
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.play(alice.put("hand", "Plains"));
  game.resolveAll();
  alice.choose(true);
  expect(bears.zone).toEqual("battlefield");
});

test("Together Forever returns the creature though its counter has gone", ({ game, alice }) => {
  game.supplyMana();
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  alice.activateAndResolve(alice.put("battlefield", "Together Forever"), { targets: [elf] });
  elf.removeCounters("+1/+1");
  elf.destroy();
  game.resolveAll();
  expect(elf.zone).toEqual("hand");
});

test("Cloudstone Curio returns another permanent of the same type", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Cloudstone Curio");
  alice.put("battlefield", "Forest");
  const elf = alice.creature();
  alice.castAndResolve("Grizzly Bears");
  alice.choose(true);
  expect(elf.zone).toEqual("hand");
});

test("Kogla and Yidaro goes back into the library before the draw", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary([]);
  const ring = bob.put("battlefield", "Sol Ring");
  const ape = alice.put("hand", "Kogla and Yidaro");
  alice.activateAndResolve(ape, { targets: [ring] });
  expect([ring.zone, ape.zone]).toEqual(["graveyard", "hand"]);
});

test("Akiri taps and protects the creature that was equipped", ({ game, alice }) => {
  game.supplyMana();
  const elf = alice.creature();
  const sword = alice.put("battlefield", "Bonesplitter", { attachedTo: elf });
  alice.activateAndResolve(alice.put("battlefield", "Akiri, Fearless Voyager"));
  alice.choose(true);
  expect([sword.attachedTo, elf.tapped, elf.has("indestructible")]).toEqual([undefined, true, true]);
});

test("Forge of Heroes gives a new commander a counter", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.castAndResolve(alice.put("command", "Isamaru, Hound of Konda", { commander: true }));
  alice.activateAndResolve(alice.put("battlefield", "Forge of Heroes"), { ability: 1, targets: [bears] });
  expect([size(bears), bears.counters("loyalty")]).toEqual(["3/3", 0]);
});

test("Ripples of Potential phases out what it proliferated", ({ game, alice }) => {
  game.supplyMana();
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  alice.castAndResolve("Ripples of Potential");
  alice.choose([elf]);
  alice.choose([elf]);
  expect([elf.counters("+1/+1"), elf.phasedOut]).toEqual([2, true]);
});

test("The Chain Veil allows one more loyalty ability", ({ game, alice }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");
  alice.activateAndResolve(jace, { ability: 0 });
  alice.activateAndResolve(alice.put("battlefield", "The Chain Veil"));
  alice.activateAndResolve(jace, { ability: 0 });
  expect(alice.canActivate(jace)).toEqual(false);
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.life).toEqual(20);
});

test("Tishana's Tidebinder silences the source while it stays", ({ game, alice, bob }) => {
  game.supplyMana();
  const bird = alice.creature("2/2", "Flying\n{0}: You gain 1 life.");
  alice.activate(bird);
  const [ability] = game.stack;
  const merfolk = bob.castAndResolve("Tishana's Tidebinder");
  bob.choose(ability);
  expect([alice.life, bird.has("flying")]).toEqual([20, false]);
  merfolk.destroy();
  expect(bird.has("flying")).toEqual(true);
});

test("Tanazir Quandrix sets base power and toughness", ({ game, alice }) => {
  const elf = alice.creature("1/1", "", { counters: { "+1/+1": 1 } });
  alice.attack(alice.put("battlefield", "Tanazir Quandrix"));
  game.resolveAll();
  alice.choose(true);
  expect(size(elf)).toEqual("5/5");
});

test("Éowyn protects from the exiled creature's colors", ({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const knight = alice.castAndResolve("Éowyn, Fearless Knight");
  expect([
    wurm.zone,
    ...["Giant Growth", "Shock"].map((name) => bob.canCast(bob.put("hand", name), { targets: [knight] })),
  ]).toEqual(["exile", false, true]);
});

test("Commander's Plate protects from the colors that the commander lacks", ({ game, alice, bob }) => {
  game.supplyMana();
  const dog = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
  alice.put("battlefield", "Commander's Plate", { attachedTo: dog });
  expect(
    ["Shock", "Swords to Plowshares"].map((name) => bob.canCast(bob.put("hand", name), { targets: [dog] })),
  ).toEqual([false, true]);
});

test("Phyrexian Dreadnought stays for a total power of twelve", ({ game, alice }) => {
  game.supplyMana();
  const [first, second, third] = [alice.creature("6/6"), alice.creature("6/6"), alice.creature()];
  const dreadnought = alice.castAndResolve("Phyrexian Dreadnought");
  alice.choose(true);
  expectIllegal(() => alice.choose([first, third]));
  alice.choose([first, second]);
  expect([dreadnought.zone, first.zone]).toEqual(["battlefield", "graveyard"]);
});

test("Phyrexian Unlife turns damage into poison only once life is gone", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Phyrexian Unlife");
  bob.life = 1;
  alice.castAndResolve("Shock", { targets: [bob] });
  alice.castAndResolve("Shock", { targets: [bob] });
  expect([bob.life, bob.counters("poison"), bob.lost]).toEqual([-1, 2, false]);
});

test("Sigarda stops an opponent's edict but not her own side's", ({ alice, bob }) => {
  const sigarda = bob.put("battlefield", "Sigarda, Host of Herons");
  alice.effect("Each player sacrifices a creature.");
  expect(sigarda.zone).toEqual("battlefield");
  bob.effect("Each player sacrifices a creature.");
  expect(sigarda.zone).toEqual("graveyard");
});
