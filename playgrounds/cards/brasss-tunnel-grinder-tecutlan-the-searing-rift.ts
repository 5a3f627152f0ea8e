import { expect, scenario } from "judgecall";

export const about = "Brass's Tunnel-Grinder // Tecutlan, the Searing Rift";

export const tokensAreNotCards = scenario(({ game, alice }) => {
  game.supplyMana();
  const grinder = alice.put("battlefield", "Brass's Tunnel-Grinder");
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  const giant = alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Divination"));
  alice.cast(alice.put("hand", "Shock"), { targets: [token] });
  game.advanceTo("end");
  expect(
    [token.exists, game.stack],
    "A token and two spells went to Alice's graveyard, and the Grinder doesn't trigger",
  ).toEqual([false, []]);
  game.advanceTo("upkeep", alice);
  giant.destroy();
  game.advanceTo("end");
  game.resolve();
  expect(grinder.counters("bore"), "Next turn a creature card goes there, and it gets a counter").toBe(1);
});

export const everyPermanentType = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "The Mycotyrant");
  const ring = alice.put("battlefield", "Sol Ring");
  const forest = alice.put("hand", "Forest");
  alice.setLibrary([
    "Shock",
    "Invasion of Belenon",
    "Grizzly Bears",
    "Glorious Anthem",
    "Jace Beleren",
    "Island",
    "Island",
  ]);

  ring.destroy();
  alice.cast(alice.put("hand", "Tome Scour"), { targets: [alice] });
  game.resolve();
  alice.put("battlefield", "Brass's Tunnel-Grinder", { asEffect: true });
  game.resolve();
  alice.choose([forest]);
  game.advanceTo("end");
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Fungus Token"),
    "A destroyed artifact, a discarded land and a milled battle, creature, enchantment and planeswalker make six Fungi",
  ).toHaveLength(6);
});

export const xCounts = scenario(({ game, alice }) => {
  const tecutlan = alice.put("battlefield", "Tecutlan, the Searing Rift");
  const [giant] = alice.setLibrary(["Hill Giant", "Forest"]);
  const endless = alice.put("hand", "Endless One");
  alice.addMana("{C}{C}{C}");

  alice.activate(tecutlan);
  alice.cast(endless, { x: 4 });
  game.resolve();
  game.chooseFreely(true);
  expect(giant.zone, "With X as 4, Alice discovers the four-mana Giant and casts it").toBe("stack");
  expect(endless.zone, "Endless One is still waiting to resolve").toBe("stack");
});

export const cardsMayLeaveAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const grinder = alice.put("battlefield", "Brass's Tunnel-Grinder");
  alice.put("battlefield", "The Mycotyrant");
  const bears = alice.put("battlefield", "Grizzly Bears");

  bears.destroy();
  bob.cast(bob.put("hand", "Coffin Purge"), { targets: [bears] });
  game.advanceTo("end");
  game.chooseFreely();
  game.resolveAll();
  expect(
    [bears.zone, grinder.counters("bore")],
    "The dead Bears are in exile by now, but the Grinder gets its counter",
  ).toEqual(["exile", 1]);
  expect(alice.cards("battlefield"), "The Mycotyrant, which counts descents, still makes a Fungus for them").toContain(
    "Fungus Token",
  );
});

export const discardNothing = scenario(({ game, alice }) => {
  alice.put("hand", "Shock");
  alice.put("hand", "Island");

  alice.put("battlefield", "Brass's Tunnel-Grinder", { asEffect: true });
  expect([game.stack.length, game.question], "The ability goes on the stack with nothing chosen").toEqual([
    1,
    undefined,
  ]);
  game.resolve();
  alice.choose([]);
  expect(alice.cards("hand"), "As it resolves Alice discards nothing, and draws one").toEqual([
    "Shock",
    "Island",
    "Wastes",
  ]);
});
