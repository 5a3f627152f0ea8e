import { expect, scenario } from "judgecall";

export const about = "Fiery Confluence";

export const copied = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Fiery Confluence");
  const twincast = alice.put("hand", "Twincast");
  const ring = bob.put("battlefield", "Sol Ring");
  const stone = bob.put("battlefield", "Mind Stone");

  alice.cast(confluence, { modes: [1, 1, 2], targets: [ring] });
  alice.cast(twincast, { targets: [confluence] });
  game.resolve();
  expect(game.question?.options, "For the copy, Alice is offered targets and no modes").toEqual([ring, stone]);
  alice.choose(stone);
  game.resolveAll();
  expect(
    [bob.life, ring.zone, stone.zone],
    "Both spells do what she first chose: 4 damage and an artifact each",
  ).toEqual([12, "graveyard", "graveyard"]);
});

export const targetsPerMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Fiery Confluence");
  expect(
    alice.canCast(confluence, { modes: [1, 1, 2] }),
    "With no artifact around, Alice can't choose the third mode",
  ).toBe(false);
  expect(alice.canCast(confluence, { modes: [0, 1, 1] }), "She can still choose the others").toBe(true);

  const ring = bob.put("battlefield", "Sol Ring");
  const stone = bob.put("battlefield", "Mind Stone");
  alice.cast(confluence, { modes: [2, 2, 2], targets: [ring, ring, stone] });
  expect(game.stack[0]?.targets, "She may aim it twice at Sol Ring and once at Mind Stone").toEqual([
    ring,
    ring,
    stone,
  ]);
});

export const onlyTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Fiery Confluence");
  const stone = bob.put("battlefield", "Mind Stone");

  alice.cast(confluence, { modes: [1, 1, 2], targets: [stone] });
  bob.activate(stone, { ability: 1 });
  game.resolveAll();
  expect([confluence.zone, bob.life], "Bob sacrifices the Stone in response, and takes no damage").toEqual([
    "graveyard",
    20,
  ]);
});

export const oneTargetLeft = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Fiery Confluence");
  const ring = bob.put("battlefield", "Sol Ring");
  const thopter = bob.put("battlefield", "Ornithopter");
  const defense = bob.put("hand", "Blossoming Defense");

  alice.cast(confluence, { modes: [1, 2, 2], targets: [ring, thopter] });
  bob.cast(defense, { targets: [thopter] });
  game.resolveAll();
  expect([bob.life, ring.zone, thopter.zone], "It hits Bob and Sol Ring, and spares the hexproof Ornithopter").toEqual([
    18,
    "graveyard",
    "battlefield",
  ]);
});

export const separateDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Fiery Confluence");
  bob.put("battlefield", "Guardian Seraph");

  alice.cast(confluence, { modes: [1, 1, 1] });
  game.resolveAll();
  expect(bob.life, "The Seraph prevents 1 from each of three hits, so Bob takes 3").toBe(17);
});

export const printedOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Fiery Confluence");
  const armor = bob.put("battlefield", "Urza's Armor");
  const ring = bob.put("battlefield", "Sol Ring");

  alice.cast(confluence, { modes: [2, 1, 1], targets: [armor] });
  game.resolve();
  expect(bob.life, "Named first, the Armor is destroyed last, so it softens both hits").toBe(18);
  expect([armor.zone, ring.zone, game.stack.length], "All three modes are done before anyone can act").toEqual([
    "graveyard",
    "battlefield",
    0,
  ]);
});

export const sameModeOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Fiery Confluence");
  const ring = bob.put("battlefield", "Sol Ring");
  const stone = bob.put("battlefield", "Mind Stone");
  const thopter = bob.put("battlefield", "Ornithopter");

  alice.cast(confluence, { modes: [2, 2, 2], targets: [thopter, ring, stone] });
  game.resolve();
  expect(bob.cards("graveyard"), "The artifacts are destroyed one by one, in the order that Alice named").toEqual([
    "Ornithopter",
    "Sol Ring",
    "Mind Stone",
  ]);
});
