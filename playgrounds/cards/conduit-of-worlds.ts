import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Conduit of Worlds";

export const normalLandTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep");
  alice.put("battlefield", "Conduit of Worlds");
  const forest = alice.put("graveyard", "Forest");
  const island = alice.put("graveyard", "Island");
  const shock = alice.put("hand", "Shock");

  expect(alice.canPlay(forest), "Alice can't play the Forest in her upkeep").toBe(false);
  game.advanceTo("precombat main");
  alice.cast(shock, { targets: [bob] });
  expect(alice.canPlay(forest), "She can't while a spell is on the stack").toBe(false);
  game.resolve();
  alice.play(forest);
  expectIllegal(() => alice.play(island), "305.2b", "Once she has played it, she can't play a second land");
  game.advanceTo("precombat main", bob);
  expect(alice.canPlay(island), "She can't play one in Bob's main phase").toBe(false);
});

export const nowOrNever = scenario(({ game, alice }) => {
  game.supplyMana();
  const conduit = alice.put("battlefield", "Conduit of Worlds");
  const bears = alice.put("graveyard", "Grizzly Bears");

  alice.activate(conduit, { targets: [bears] });
  game.resolve();
  alice.choose(false);
  expect(alice.canCast(bears), "Alice declines as the ability resolves, and can't cast the Bears later").toBe(false);
});

export const noMoreSpells = scenario(({ game, alice }) => {
  game.supplyMana();
  const conduit = alice.put("battlefield", "Conduit of Worlds");
  const agent = alice.put("graveyard", "Shardless Agent");
  const [ring] = alice.setLibrary(["Sol Ring", "Forest"]);
  const shock = alice.put("hand", "Shock");

  alice.activate(conduit, { targets: [agent] });
  game.resolve();
  alice.choose(true);
  expect(agent.zone, "Alice casts Shardless Agent as the ability resolves").toBe("stack");
  game.resolveAll();
  game.chooseFreely(true);
  expect(ring.zone, "Not even its cascade lets her cast Sol Ring").toBe("library");
  expect(alice.canCast(shock), "She can't cast Shock from her hand either").toBe(false);
});

export const earlierSpellsCount = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(bears);
  bob.cast(counterspell, { targets: [bears] });
  game.resolve();
  const conduit = alice.put("battlefield", "Conduit of Worlds");
  alice.activate(conduit, { targets: [bears] });
  game.resolve();
  expect(
    [game.question, bears.zone],
    "Alice's countered spell came before the Conduit, but she isn't offered a cast",
  ).toEqual([undefined, "graveyard"]);
});

export const itCountsItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const conduit = alice.put("hand", "Conduit of Worlds");
  const bears = alice.put("graveyard", "Grizzly Bears");

  alice.cast(conduit);
  game.resolve();
  alice.activate(conduit, { targets: [bears] });
  game.resolve();
  expect([game.question, bears.zone], "Having cast the Conduit this turn, Alice can't cast the Bears with it").toEqual([
    undefined,
    "graveyard",
  ]);
});
