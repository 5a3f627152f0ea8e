import { expect, size, test } from "../testing/kit.ts";

const SWITCH = "Switch target Beast's power and toughness until end of turn.";
const WHITEN = "Target creature becomes white until end of turn.";
const REDDEN = "Target creature becomes red until end of turn.";

test("613.4d example 1: a later bonus applies before an earlier switch", ({ alice }) => {
  const beast = alice.creature("1/3 Beast");
  alice.effect("Target creature gets +0/+1 until end of turn.", beast);
  alice.effect(SWITCH, beast);
  expect(size(beast)).toBe("4/1");
  alice.effect("Target creature gets +5/+0 until end of turn.", beast);
  expect(size(beast)).toBe("4/6");
});

test("613.4d example 2: a bonus that ends under a switch comes off the switched value", ({ alice }) => {
  const beast = alice.creature("1/3 Beast");
  const bonus = alice.aura(beast, "Enchanted creature gets +0/+1.");
  alice.effect(SWITCH, beast);
  expect(size(beast)).toBe("4/1");
  alice.effect("Destroy target enchantment.", bonus);
  expect(size(beast)).toBe("3/1");
});

test("613.4d example 3: two switches cancel out", ({ alice }) => {
  const beast = alice.creature("1/3 Beast");
  alice.effect("Target creature gets +0/+1 until end of turn.", beast);
  alice.effect(SWITCH, beast);
  alice.effect(SWITCH, beast);
  expect(size(beast)).toBe("1/4");
});

test("613.5 example 1: each color change is seen at once by a bonus in a later layer", ({ alice }) => {
  alice.permanent("Enchantment", "Each white creature you control gets +1/+1.");
  const beast = alice.creature("2/2", "", { cost: "{B}" });
  alice.effect(WHITEN, beast);
  expect(size(beast)).toBe("3/3");
  alice.effect(REDDEN, beast);
  expect(size(beast)).toBe("2/2");
});

test("613.5 example 2: setting the base size keeps earlier bonuses and counters", ({ alice }) => {
  const ogre = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  alice.effect("Target creature gets +4/+4 until end of turn.", ogre);
  expect(size(ogre)).toBe("7/7");
  alice.permanent("Enchantment", "Creatures you control get +0/+2.");
  expect(size(ogre)).toBe("7/9");
  alice.effect("Target creature has base power and toughness 0/1 until end of turn.", ogre);
  expect(size(ogre)).toBe("5/8");
});

test("613.6 example 1: one effect changes color in one layer and size in another", ({ game, alice }) => {
  alice.permanent("Enchantment", "White creatures get +0/+2.");
  const hound = alice.creature(
    "2/2",
    "{0}: Until end of turn, this creature gets +1/+1 and becomes the color of your choice.",
  );
  alice.activate(hound);
  game.resolve();
  alice.choose("white");
  expect([hound.colors, size(hound)]).toEqual([["W"], "3/5"]);
});

test("613.6 example 2: one spell changes control in one layer and abilities in another", ({ alice, bob }) => {
  const beast = bob.creature("2/2", "", { tapped: true });
  alice.effect(
    "Untap target creature and gain control of it until end of turn. It gains haste until end of turn.",
    beast,
  );
  expect([beast.controller, beast.has("haste"), beast.tapped]).toEqual([alice, true, false]);
});

test("613.6 example 3: an effect goes on applying to what it has itself made unfit", ({ alice }) => {
  const relic = alice.permanent("Artifact");
  const golem = alice.creature("5/5", "", { type: "Artifact Creature — Golem" });
  alice.effect("All noncreature artifacts become 2/2 artifact creatures until end of turn.");
  expect([relic.is("creature"), size(relic), size(golem)]).toEqual([true, "2/2", "5/5"]);
});

test("613.6 example 4: the latest effect that sets a size wins, even one that counts cards", ({ game, alice }) => {
  game.supplyMana();
  const tomb = alice.put("battlefield", "Svogthos, the Restless Tomb");
  const animate = "Target land becomes a 3/3 creature until end of turn. It's still a land.";
  alice.effect(animate, tomb);
  alice.effect("Target creature gets +1/+1 until end of turn.", tomb);
  expect(size(tomb)).toBe("4/4");
  for (let count = 0; count < 10; count += 1) alice.creature("1/1", "", { zone: "graveyard" });
  alice.activate(tomb, { ability: 1 });
  game.resolve();
  expect(size(tomb)).toBe("11/11");
  alice.creature("1/1", "", { zone: "graveyard" });
  expect(size(tomb)).toBe("12/12");
  alice.effect(animate, tomb);
  expect(size(tomb)).toBe("4/4");
});

test("613.7a example: an ability granted to Equipment stays later than its own when it is attached", ({
  game,
  alice,
}) => {
  game.supplyMana();
  const beast = alice.creature("1/1");
  const hammer = alice.put("battlefield", "Colossus Hammer");
  alice.put("battlefield", "Rune of Flight", { attachedTo: hammer });
  alice.activate(hammer, { targets: [beast] });
  game.resolve();
  expect([beast.power, beast.has("flying")]).toEqual([11, true]);
});

test("613.9 example 1: of gaining and losing flying, the later wins", ({ alice }) => {
  const [first, second] = [alice.creature("1/1"), alice.creature("1/1")];
  for (const verb of ["has", "loses"]) alice.aura(first, `Enchanted creature ${verb} flying.`);
  for (const verb of ["loses", "has"]) alice.aura(second, `Enchanted creature ${verb} flying.`);
  expect([first.has("flying"), second.has("flying")]).toEqual([false, true]);
});

test("613.9 example 2: a creature made white by an Aura gets the bonus for white creatures", ({ alice }) => {
  alice.permanent("Enchantment", "White creatures get +1/+1.");
  const beast = alice.creature("2/2", "", { cost: "{G}" });
  alice.aura(beast, "Enchanted creature is white.");
  expect(size(beast)).toBe("3/3");
});

test("613.4a, 613.8a: a power that is defined by another's toughness is fixed before that is doubled", ({ alice }) => {
  const amount = "the greatest toughness among Bears you control";
  const bear = alice.creature("2/2 Bear");
  const defined = alice.creature("*/4", `~'s power is equal to ${amount}.`);
  const boosted = alice.creature("0/4", `~ gets +X/+0, where X is ${amount}.`);
  alice.effect("Double target creature's toughness until end of turn.", bear);
  expect([bear.toughness, defined.power, boosted.power]).toEqual([4, 2, 4]);
});
