import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Crucible of Worlds";

export const noCycling = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Crucible of Worlds");
  const thicket = alice.put("graveyard", "Tranquil Thicket");

  expect(alice.canActivate(thicket, { ability: 1 }), "Alice can't cycle the Thicket from her graveyard").toBe(false);
  expect(alice.canActivate(thicket, { ability: 0 }), "She can't tap it for mana there").toBe(false);
  expect(alice.canPlay(thicket), "She can play it").toBe(true);
});

export const normalTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep");
  alice.put("battlefield", "Crucible of Worlds");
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
