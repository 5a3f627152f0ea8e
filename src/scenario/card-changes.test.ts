import { expect, expectIllegal, size, test } from "../core/testing/kit.ts";

const MOURNS = "Whenever a creature dies, you gain 1 life.";
const DOUBLES =
  "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.";

test("a move that is set up triggers nothing and isn't replaced, and one by an effect is", ({ game, alice }) => {
  const [first, second, third] = [alice.creature(), alice.creature(), alice.creature()];
  alice.permanent("Enchantment", MOURNS);
  first.moveTo("graveyard");
  second.moveTo("graveyard", { asEffect: true });
  game.resolveAll();
  expect([first.zone, second.zone, alice.life]).toEqual(["graveyard", "graveyard", 21]);
  alice.permanent("Enchantment", "If a creature would die, exile it instead.");
  third.moveTo("graveyard");
  expect(third.zone).toBe("graveyard");
});

test("a card moves onto the battlefield with the options of put, and to any place in a library", ({ alice, bob }) => {
  const elf = alice.creature("2/2", "", { zone: "hand" });
  elf.moveTo("battlefield", { tapped: true, controller: bob, counters: { "+1/+1": 2 } });
  expect([elf.tapped, elf.controller, size(elf), elf.summoningSick]).toEqual([true, bob, "4/4", false]);
  elf.moveTo("library", { position: 3 });
  expect(alice.library.indexOf(elf.name)).toBe(2);
  elf.moveTo("library", { position: "bottom" });
  expect([alice.library.length, alice.library.at(-1)]).toEqual([21, elf.name]);
});

test("a removed card leaves nothing behind, and its effect ends", ({ game, alice }) => {
  const elf = alice.creature();
  const lord = alice.creature("1/1", `Other creatures you control get +1/+1.\n${MOURNS}`);
  lord.remove();
  game.resolveAll();
  expect([lord.exists, size(elf), alice.cards("graveyard"), alice.life]).toEqual([false, "2/2", [], 20]);
});

test("counters are doubled only when an effect puts them", ({ alice }) => {
  const elf = alice.creature();
  alice.permanent("Enchantment", DOUBLES);
  elf.addCounters("+1/+1");
  elf.addCounters("+1/+1", 2, { asEffect: true });
  expect([size(elf), elf.basePower, elf.baseToughness]).toEqual(["7/7", 2, 2]);
  elf.removeCounters("+1/+1", 9);
  expect(elf.counters("+1/+1")).toBe(0);
});

test("a card that is put as an effect enters for real", ({ game, alice }) => {
  alice.permanent("Enchantment", DOUBLES);
  const walker = alice.permanent("Planeswalker — Ajani", "+1: You gain 1 life.", { loyalty: 3, asEffect: true });
  const elf = alice.creature("2/2", "When ~ enters, you gain 2 life.", { asEffect: true, tapped: true });
  game.resolveAll();
  expect([walker.counters("loyalty"), alice.life, elf.summoningSick, elf.tapped]).toEqual([6, 22, true, true]);
});

test("base power and toughness follow the effects that set them", ({ alice }) => {
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  alice.effect("Target creature has base power and toughness 0/5 until end of turn.", elf);
  expect([elf.basePower, elf.baseToughness, size(elf)]).toEqual([0, 5, "1/6"]);
});

test("tap() triggers abilities, and assigning to tapped doesn't", ({ game, alice }) => {
  const elf = alice.creature("2/2", "Whenever ~ becomes tapped, you gain 1 life.");
  elf.tapped = true;
  elf.untap();
  elf.tap();
  game.resolveAll();
  expect([elf.tapped, alice.life]).toEqual([true, 21]);
});

test("damage that is set up waits for state-based actions, and dealt damage has its results", ({
  game,
  alice,
  bob,
}) => {
  const [elf, giant, viper] = [bob.creature(), bob.creature("9/9"), alice.creature("1/1", "Deathtouch, lifelink")];
  elf.damage = 2;
  expect(elf.zone).toBe("battlefield");
  viper.dealDamage(giant, 1);
  viper.dealDamage(bob, 3);
  expect([elf.zone, giant.zone, alice.life, bob.life, game.stack]).toEqual(["graveyard", "graveyard", 24, 17, []]);
});

test("an indestructible permanent isn't destroyed, but can be sacrificed", ({ game, alice }) => {
  const elf = alice.creature("2/2", "Indestructible");
  alice.permanent("Enchantment", "Whenever you sacrifice a creature, you gain 1 life.");
  elf.destroy();
  expect(elf.zone).toBe("battlefield");
  elf.sacrifice();
  game.resolveAll();
  expect([elf.zone, alice.life]).toEqual(["graveyard", 21]);
});

test("an Equipment is attached, moved and taken off", ({ alice }) => {
  const [elf, other, land] = [alice.creature(), alice.creature(), alice.put("battlefield", "Wastes")];
  const sword = alice.permanent("Artifact — Equipment", "Equipped creature gets +2/+0.");
  sword.attachTo(elf);
  expect(elf.power).toBe(4);
  expectIllegal(() => sword.attachTo(land), "701.3b");
  sword.attachedTo = other;
  expect([elf.power, other.power]).toEqual([2, 4]);
  sword.attachedTo = undefined;
  expect(other.power).toBe(2);
});

test("a new controller takes a creature out of combat, over an earlier effect", ({ alice, bob }) => {
  const elf = bob.creature();
  alice.aura(elf, "You control enchanted creature.");
  alice.attack(elf);
  elf.controller = bob;
  expect([elf.controller, elf.attacking, elf.summoningSick]).toEqual([bob, false, true]);
  elf.summoningSick = false;
  expect(elf.summoningSick).toBe(false);
});

test("a permanent is set face down, face up and on its back face", ({ alice, defineFaces }) => {
  const bird = alice.creature("4/4", "Flying");
  bird.faceDown = true;
  expect([size(bird), bird.has("flying")]).toEqual(["2/2", false]);
  bird.faceDown = false;
  expect(size(bird)).toBe("4/4");
  const face = (name, power) => ({ name, typeLine: "Creature — Wolf", power, toughness: power });
  const wolf = alice.put("battlefield", defineFaces("transform", face("Pup", "1"), face("Howler", "5")));
  wolf.transformed = true;
  expect([wolf.name, wolf.transformed]).toEqual(["Howler", true]);
});

test("designations are set up and read, and saddled lasts for the turn", ({ game, alice }) => {
  const beast = alice.creature("2/2", "As long as ~ is monstrous, it has flying.");
  beast.designations = ["monstrous", "saddled"];
  expect(beast.has("flying")).toBe(true);
  game.advanceTo("upkeep");
  expect(beast.designations).toEqual(["monstrous"]);
});

test("a card is changed while a spell waits on the stack", ({ game, alice, bob }) => {
  const elf = bob.creature();
  alice.cast(alice.spell("Destroy target creature. You gain 3 life."), { targets: [elf] });
  elf.moveTo("hand");
  game.resolveAll();
  expect([elf.zone, alice.life]).toEqual(["hand", 20]);
});
