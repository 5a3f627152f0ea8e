import { expect, scenario } from "judgecall";

export const about = "Mystic Confluence";

export const copied = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Mystic Confluence");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(confluence, { modes: [1, 2, 2], targets: [giant] });
  bob.cast(bob.put("hand", "Twincast"), { targets: [confluence] });
  game.resolve();
  bob.choose(bears);
  expect(game.question, "Bob picks a new target, and gets no choice of modes").toBeUndefined();
  game.resolve();
  expect([bears.zone, bob.cards("hand").length], "His copy returns one creature and draws two, as Alice chose").toEqual(
    ["hand", 2],
  );
});

export const orderOfReturns = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Mystic Confluence"), { modes: [1, 1, 1], targets: [giant, angel, bears] });
  game.resolveAll();
  expect(bob.cards("hand"), "They reach Bob's hand in the order that Alice named them").toEqual([
    "Hill Giant",
    "Serra Angel",
    "Grizzly Bears",
  ]);
});

export const illegalTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Mystic Confluence"), { modes: [1, 2, 2], targets: [bears] });
  bob.cast(bob.put("hand", "Cloudshift"), { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("hand"), "Its only target is flickered, so Alice draws no cards").toHaveLength(0);

  alice.cast(alice.put("hand", "Mystic Confluence"), { modes: [1, 1, 2], targets: [bears, giant] });
  bob.cast(bob.put("hand", "Cloudshift"), { targets: [bears] });
  game.resolveAll();
  expect(
    [bears.zone, giant.zone, alice.cards("hand").length],
    "With one of two targets left, it returns just that one and she draws",
  ).toEqual(["battlefield", "hand", 1]);
});

export const printedOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thief = bob.put("battlefield", "Notion Thief");

  alice.cast(alice.put("hand", "Mystic Confluence"), { modes: [2, 2, 1], targets: [thief] });
  game.resolveAll();
  expect(
    [alice.cards("hand").length, bob.cards("hand")],
    "Though Alice names the draws first, Notion Thief is gone before she draws",
  ).toEqual([2, ["Notion Thief"]]);
});

export const nothingBetween = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const confluence = alice.put("hand", "Mystic Confluence");
  alice.put("battlefield", "Ominous Seas");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(confluence, { modes: [1, 2, 2], targets: [giant] });
  game.resolve();
  game.chooseFreely();
  expect(
    [giant.zone, alice.cards("hand").length, confluence.zone],
    "All three modes are done before anyone can act",
  ).toEqual(["hand", 2, "graveyard"]);
  expect(game.stack, "Only then are both of the Seas' draw triggers on the stack").toHaveLength(2);
});
