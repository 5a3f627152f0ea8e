import { expect, scenario } from "judgecall";

export const about = "Fiery Inscription";

export const oneRingOneBearer = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.put("battlefield", "Fiery Inscription", { asEffect: true });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([])),
    "Alice has creatures, so she can't decline to choose a Ring-bearer",
  ).toBe(false);
  alice.choose(bears);
  expect(
    [alice.emblems.length, alice.ringLevel, alice.ringBearer],
    "She gets The Ring with one ability, and the Bears bear it",
  ).toEqual([1, 1, bears]);

  alice.put("battlefield", "Fiery Inscription", { asEffect: true });
  game.resolve();
  alice.choose(giant);
  expect(
    [alice.emblems.length, alice.ringLevel],
    "Tempted again, she still has one emblem, now with two abilities",
  ).toEqual([1, 2]);
  expect(
    [giant.is("legendary"), bears.is("legendary")],
    "The Giant is the legendary Ring-bearer in place of the Bears",
  ).toEqual([true, false]);
});

export const damageFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Fiery Inscription");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  game.resolve();
  expect([bob.life, divination.zone], "Bob has taken 2 while Divination is still on the stack").toEqual([18, "stack"]);
});

export const sameBearerAgain = scenario(({ game, alice }) => {
  alice.put("battlefield", "Call of the Ring");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.ringBearer = bears;

  alice.put("battlefield", "Fiery Inscription", { asEffect: true });
  game.resolveAll();
  alice.choose(true);
  expect(
    [alice.ringBearer, alice.cards("hand")],
    "The Bears stay her Ring-bearer, and Call of the Ring still lets Alice draw",
  ).toEqual([bears, ["Wastes"]]);

  alice.card("Call of the Ring").remove();
  alice.put("battlefield", "Gandalf, Friend of the Shire");
  alice.put("battlefield", "Fiery Inscription", { asEffect: true });
  game.resolve();
  alice.choose(bears);
  game.resolveAll();
  expect(
    alice.cards("hand"),
    "Keeping the Bears is choosing a creature other than Gandalf, so he draws her a card",
  ).toHaveLength(2);
});

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const claim = alice.put("hand", "Claim the Precious");

  alice.cast(claim, { targets: [bears] });
  bears.sacrifice();
  game.resolve();
  expect(alice.ringLevel, "Claim the Precious loses its target, so the Ring doesn't tempt Alice").toBe(0);
  alice.put("battlefield", "Fiery Inscription", { asEffect: true });
  game.resolve();
  expect(alice.ringLevel, "The Inscription needs no target, and does tempt her").toBe(1);
});

export const noCreature = scenario(({ game, alice }) => {
  game.supplyMana();
  const inscription = alice.put("hand", "Fiery Inscription");
  const ringwraiths = alice.put("graveyard", "Ringwraiths");

  alice.cast(inscription);
  game.resolveAll();
  expect([alice.ringLevel, alice.ringBearer], "Alice controls no creature, and is tempted with no Ring-bearer").toEqual(
    [1, undefined],
  );
  expect(ringwraiths.zone, "The Ringwraiths in her graveyard trigger on it and return to her hand").toBe("hand");
});

export const abilitiesInOrder = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const inscription = alice.put("battlefield", "Fiery Inscription", { asEffect: true });
  game.resolve();

  alice.attack(bears);
  expect(
    [bears.is("legendary"), game.stack.length],
    "After one temptation the Bears are legendary, but their attack triggers nothing",
  ).toEqual([true, 0]);
  inscription.destroy();
  game.advanceTo("precombat main", alice);
  alice.put("battlefield", "Fiery Inscription", { asEffect: true });
  game.resolve();
  alice.attack(bears);
  expect(
    [bears.is("legendary"), game.stack.length],
    "After another, a turn later, they are still legendary and their attack triggers the second ability",
  ).toEqual([true, 1]);
});
