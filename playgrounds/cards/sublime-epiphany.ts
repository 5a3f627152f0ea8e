import { expect, scenario } from "judgecall";

export const about = "Sublime Epiphany";

export const replacementEffects = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const epiphany = bob.put("hand", "Sublime Epiphany");
  const gate = alice.put("hand", "Azorius Guildgate");

  alice.play(gate);
  expect(
    [gate.tapped, bob.canCast(epiphany, { modes: [1] })],
    "The Gate enters tapped, with no ability to counter",
  ).toEqual([true, false]);
  const triskelion = alice.put("battlefield", "Triskelion", { asEffect: true });
  expect(
    [triskelion.counters("+1/+1"), bob.canCast(epiphany, { modes: [1] })],
    "Triskelion's counters can't be countered",
  ).toEqual([3, false]);
  alice.put("battlefield", "Adaptive Automaton", { asEffect: true });
  alice.choose("Elf");
  expect(bob.canCast(epiphany, { modes: [1] }), "Nor can the Automaton's choice of type").toBe(false);
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(bob.canCast(epiphany, { modes: [1] }), "The Visionary's triggered ability can").toBe(true);
});

export const activatedAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.activate(sorcerer, { targets: [bob] });
  bob.cast(bob.put("hand", "Sublime Epiphany"), { modes: [1] });
  game.resolveAll();
  expect(bob.life, "Bob counters the Sorcerer's ability").toBe(20);
  alice.activate(splitter, { targets: [sorcerer] });
  bob.cast(bob.put("hand", "Sublime Epiphany"), { modes: [1] });
  game.resolveAll();
  expect(splitter.attachedTo, "He counters an equip ability too").toBeUndefined();
});

export const entersAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const tusk = alice.put("battlefield", "Thragtusk");
  const triskelion = alice.put("battlefield", "Triskelion");
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Elf");

  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [3], targets: [tusk] });
  game.resolveAll();
  expect(alice.life, "A Thragtusk token gains Alice 5 life").toBe(25);
  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [3], targets: [triskelion] });
  game.resolve();
  expect(
    alice.card("Triskelion", "battlefield", 1).counters("+1/+1"),
    "A Triskelion token enters with three counters",
  ).toBe(3);
  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [3], targets: [automaton] });
  game.resolve();
  alice.choose("Beast");
  expect(tusk.power, "She chooses Beast as an Automaton token enters, so Thragtusk grows").toBe(6);
});

export const oneTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [2, 3, 4], targets: [giant, bears, alice] });
  bears.destroy();
  game.resolve();
  expect(
    [alice.cards("battlefield"), giant.zone, alice.cards("hand").length],
    "The Bears die and aren't copied, but the Giant is returned and Alice draws",
  ).toEqual([[], "hand", 1]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);

  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [3], targets: [clone] });
  game.resolve();
  expect(alice.cards("battlefield"), "The token is a Serra Angel, like the Clone").toEqual([
    "Serra Angel",
    "Serra Angel",
  ]);
});

export const copyingAToken = scenario(({ game, alice }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolve();
  const elephant = alice.card("Elephant Token");
  elephant.addCounters("+1/+1");
  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [3], targets: [elephant] });
  game.resolve();
  const copy = alice.card("Elephant Token", "battlefield", 1);
  expect(
    [elephant.power, copy.power, copy.colors],
    "The Elephant has grown to 4/4, but its copy is the green 3/3 that the spell describes",
  ).toEqual([4, 3, ["G"]]);
});

export const modesInOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const baral = alice.put("battlefield", "Baral, Chief of Compliance");
  const thief = bob.put("battlefield", "Notion Thief");
  const shock = bob.put("hand", "Shock");
  const bolt = bob.put("hand", "Lightning Bolt");

  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [0, 2], targets: [shock, baral] });
  game.resolve();
  expect(
    [baral.zone, game.stack[0]?.source],
    "Baral is returned only after Shock is countered, so he triggers",
  ).toEqual(["hand", baral]);

  bob.cast(bolt, { targets: [alice] });
  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [0, 2, 4], targets: [bolt, thief, alice] });
  game.resolve();
  expect(alice.cards("hand"), "Notion Thief is returned before the draw, so Alice gets her card").toContain("Wastes");
});

export const returnThenCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);

  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [2, 3], targets: [clone, clone] });
  game.resolve();
  expect(
    [alice.cards("hand"), alice.cards("battlefield")],
    "The Clone returns to hand, and the token is the Angel that it last was",
  ).toEqual([["Clone"], ["Serra Angel"]]);
});

export const delayedTrigger = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(kiki, { targets: [bears] });
  game.advanceTo("end");
  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [1] });
  game.advanceTo("end", bob);
  expect(
    [game.stack, alice.cards("battlefield").length],
    "Alice counters the sacrifice of Kiki-Jiki's token, and it doesn't trigger in the next end step",
  ).toEqual([[], 3]);
});

export const onlyThatOneAbility = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const epiphany = bob.put("hand", "Sublime Epiphany");
  alice.put("battlefield", "Glorious Anthem");
  alice.put("battlefield", "Soul Warden");
  const dragon = alice.put("battlefield", "Shivan Dragon");

  expect(bob.canCast(epiphany, { modes: [1] }), "Bob can't aim it at the Anthem's static ability").toBe(false);
  alice.activate(dragon);
  bob.cast(epiphany, { modes: [1] });
  game.resolveAll();
  alice.activate(dragon);
  game.resolveAll();
  expect(
    dragon.power,
    "He counters the Dragon's boost, but Alice activates it again, and the Anthem still applies",
  ).toBe(7);
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  bob.cast(bob.put("hand", "Sublime Epiphany"), { modes: [1] });
  game.resolveAll();
  alice.put("battlefield", "Hill Giant", { asEffect: true });
  game.resolveAll();
  expect(alice.life, "He counters one Soul Warden trigger, but the next still gains her 1").toBe(21);
});

export const onlyWhatIsPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Rancor", { attachedTo: bears });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolve();
  alice.cast(alice.put("hand", "Sublime Epiphany"), { modes: [3], targets: [bears] });
  game.resolve();
  const token = alice.card("Grizzly Bears", "battlefield", 1);
  expect(
    [token.power, token.toughness, token.tapped],
    "The token is an untapped 2/2, with no counter, Aura or Equipment",
  ).toEqual([2, 2, false]);
  expect(
    [token.colors, token.is("Bear"), token.is("Frog")],
    "It is a green Bear, though the original has become a blue Frog",
  ).toEqual([["G"], true, false]);
});

export const triggeredAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Phyrexian Arena");
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");

  game.advanceTo("upkeep", alice);
  bob.cast(bob.put("hand", "Sublime Epiphany"), { modes: [1] });
  game.resolveAll();
  expect(alice.life, "Bob counters the Arena's upkeep ability").toBe(20);
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  bob.cast(bob.put("hand", "Sublime Epiphany"), { modes: [1] });
  game.resolveAll();
  expect(alice.cards("hand"), "He counters the Visionary's enters ability").toHaveLength(0);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  bob.cast(bob.put("hand", "Sublime Epiphany"), { modes: [1] });
  game.resolveAll();
  expect(swiftspear.power, "He counters prowess, which triggers whenever Alice casts a noncreature spell").toBe(1);
});

export const eachModeOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const epiphany = alice.put("hand", "Sublime Epiphany");
  const giant = bob.put("battlefield", "Hill Giant");

  expect(alice.canCast(epiphany, { modes: [4, 4], targets: [alice, alice] }), "Alice can't choose the draw twice").toBe(
    false,
  );
  expect(
    alice.canCast(epiphany, { modes: [2, 4], targets: [giant, alice] }),
    "She can choose two different modes",
  ).toBe(true);
});
