import { expect, scenario } from "judgecall";

export const about = "Thousand-Year Storm";

export const originalCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Storm");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(alice.put("hand", "Dark Ritual"));
  game.resolveAll();
  alice.cast(bolt, { targets: [bob] });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [bolt] });
  game.resolveAll();
  alice.choose(false);
  expect(bob.life, "The Bolt is countered before the trigger resolves, and its copy still deals 3").toBe(17);
});

export const copiesFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Storm");
  const divination = alice.put("hand", "Divination");

  alice.cast(alice.put("hand", "Dark Ritual"));
  game.resolveAll();
  alice.cast(divination);
  game.resolve();
  game.resolve();
  expect(
    [alice.cards("hand").length, divination.zone],
    "A copy of Divination draws two cards while the original waits",
  ).toEqual([2, "stack"]);
});

export const severalSpellsAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Storm");
  const divination = alice.put("library", "Divination");
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const nectar = bob.put("library", "Sacred Nectar");

  alice.attack(etali);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(divination)),
    "Etali offers two spells, and Alice could cast Divination first",
  ).toBe(true);
  alice.choose(nectar);
  game.chooseFreely(divination, true);
  game.resolveAll();
  expect([alice.life, alice.cards("hand").length], "She casts the Nectar first, so only Divination is copied").toEqual([
    24, 4,
  ]);
});

export const sameX = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Storm");

  alice.cast(alice.put("hand", "Dark Ritual"));
  game.resolveAll();
  alice.cast(alice.put("hand", "Earthquake"), { x: 3 });
  game.resolveAll();
  expect(bob.life, "An Earthquake for 3 and its copy deal 6 in all").toBe(14);
});

export const sameMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Storm");

  alice.cast(alice.put("hand", "Dark Ritual"));
  game.resolveAll();
  alice.cast(alice.put("hand", "Boros Charm"), { modes: [0], targets: [bob] });
  game.resolveAll();
  alice.choose(false);
  expect([bob.life, game.question], "Alice is offered no new mode, so the copy deals 4 like the original").toEqual([
    12,
    undefined,
  ]);
});

export const counteredSpellsCount = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Storm");
  alice.put("battlefield", "Guttersnipe");
  const ritual = alice.put("hand", "Dark Ritual");

  alice.cast(ritual);
  game.chooseFreely();
  bob.cast(bob.put("hand", "Counterspell"), { targets: [ritual] });
  game.resolveAll();
  alice.cast(alice.put("hand", "Divination"));
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "The countered Ritual earns Divination one copy, which isn't itself copied").toHaveLength(
    4,
  );
  expect(bob.life, "Guttersnipe triggers for the two cast spells, and not for the copy").toBe(16);
});

export const newTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");
  const scout = bob.put("battlefield", "Gladecover Scout");

  alice.cast(alice.put("hand", "Dark Ritual"));
  alice.cast(alice.put("hand", "Dark Ritual"));
  alice.cast(alice.put("hand", "Dark Ritual"));
  game.resolveAll();
  alice.put("battlefield", "Thousand-Year Storm");
  alice.cast(alice.put("hand", "Rabid Bite"), { targets: [bears, giant] });
  game.resolve();
  alice.choose(false);
  expect(
    game.isLegal(() => alice.choose(scout)),
    "A copy can't be aimed at the Scout, which has hexproof",
  ).toBe(false);
  alice.choose(angel);
  alice.choose(wurm);
  alice.choose(angel);
  alice.choose(false);
  alice.choose(false);
  expect(
    game.stack.slice(0, 3).map((copy) => copy.targets),
    "One copy keeps both targets, one has two new ones, and one has one new one",
  ).toEqual([
    [bears, giant],
    [wurm, angel],
    [bears, angel],
  ]);
});

export const kickerIsCopied = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thousand-Year Storm");

  alice.cast(alice.put("hand", "Dark Ritual"));
  game.resolveAll();
  alice.cast(alice.put("hand", "Burst Lightning"), { kicked: true, targets: [bob] });
  game.resolveAll();
  alice.choose(false);
  expect(bob.life, "A kicked Burst Lightning and its copy deal 4 each").toBe(12);
  alice.cast(alice.put("hand", "Burst Lightning"), { kicked: false, targets: [bob] });
  game.resolveAll();
  alice.choose(false);
  alice.choose(false);
  expect([bob.life, game.question], "The two copies of an unkicked one can't be kicked, so all three deal 2").toEqual([
    6,
    undefined,
  ]);
});
