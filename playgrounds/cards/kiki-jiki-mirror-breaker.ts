import { expect, scenario } from "judgecall";

export const about = "Kiki-Jiki, Mirror Breaker";

export const entersAbilities = scenario(({ game, alice }) => {
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const tusk = alice.put("battlefield", "Thragtusk");
  const triskelion = alice.put("battlefield", "Triskelion");
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Elf");

  alice.activate(kiki, { targets: [tusk] });
  game.resolveAll();
  expect(alice.life, "A Thragtusk token gains Alice 5 life").toBe(25);
  kiki.untap();
  alice.activate(kiki, { targets: [triskelion] });
  game.resolve();
  expect(
    alice.card("Triskelion", "battlefield", 1).counters("+1/+1"),
    "A Triskelion token enters with three counters",
  ).toBe(3);
  kiki.untap();
  alice.activate(kiki, { targets: [automaton] });
  game.resolve();
  alice.choose("Beast");
  expect(tusk.power, "She chooses Beast as an Automaton token enters, so Thragtusk grows").toBe(6);
});

export const doubledTokens = scenario(({ game, alice }) => {
  alice.put("battlefield", "Doubling Season");
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(kiki, { targets: [bears] });
  game.resolve();
  expect(alice.cards("battlefield").slice(3), "Doubling Season makes it two tokens").toEqual([
    "Grizzly Bears",
    "Grizzly Bears",
  ]);
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.cards("battlefield").slice(3), "Both are sacrificed in the end step").toEqual([]);
});

export const copyingAToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");

  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolve();
  const elephant = alice.card("Elephant Token");
  elephant.addCounters("+1/+1");
  alice.activate(kiki, { targets: [elephant] });
  game.resolve();
  const copy = alice.card("Elephant Token", "battlefield", 1);
  expect(
    [elephant.power, copy.power, copy.colors],
    "The Elephant has grown to 4/4, but its copy is the green 3/3 that the spell describes",
  ).toEqual([4, 3, ["G"]]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);

  alice.activate(kiki, { targets: [clone] });
  game.resolve();
  expect(alice.cards("battlefield").slice(1), "The token is a Serra Angel, like the Clone").toEqual([
    "Serra Angel",
    "Serra Angel",
  ]);
});

export const cloningTheToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const clone = alice.put("hand", "Clone");

  alice.activate(kiki, { targets: [giant] });
  game.resolve();
  const token = alice.card("Hill Giant", "battlefield", 1);
  alice.cast(clone);
  game.resolve();
  alice.choose(token);
  expect([clone.name, clone.has("haste")], "A Clone that enters as the token is a Hill Giant with haste").toEqual([
    "Hill Giant",
    true,
  ]);
  alice.cast(alice.put("hand", "Cytoshape"), { targets: [bears] });
  game.resolve();
  alice.choose(token);
  expect([bears.name, bears.has("haste")], "So are Bears that become a copy of it").toEqual(["Hill Giant", true]);
  game.advanceTo("end");
  game.resolveAll();
  expect([token.exists, clone.zone, bears.zone], "Only the token is sacrificed").toEqual([
    false,
    "battlefield",
    "battlefield",
  ]);
});

export const onlyWhatIsPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Rancor", { attachedTo: bears });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolve();
  alice.activate(kiki, { targets: [bears] });
  game.resolve();
  const token = alice.card("Grizzly Bears", "battlefield", 1);
  expect(
    [token.power, token.tapped, token.has("haste")],
    "The token is an untapped 2/2 with haste, and no counter, Aura or Equipment",
  ).toEqual([2, false, true]);
  expect(
    [token.colors, token.is("Bear"), token.is("Frog")],
    "It is a green Bear, though the original has become a blue Frog",
  ).toEqual([["G"], true, false]);
});

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const vault = alice.put("battlefield", "Mutavault");

  alice.activate(vault, { ability: 1 });
  game.resolve();
  alice.activate(kiki, { targets: [vault] });
  game.resolve();
  expect(alice.card("Mutavault", "battlefield", 1).is("creature"), "The Mutavault token isn't a creature").toBe(false);
});
