import { expect, test } from "../testing/kit.ts";

/** Karn exiles the victim in this player's turn, and restarts the game in their next. Both players keep their hands. */
function restart(game, player, other, victim, ...answers) {
  const karn = player.put("battlefield", "Karn Liberated", { counters: { loyalty: 17 } });
  player.activateAndResolve(karn, { ability: 1, targets: [victim] });
  for (const answer of answers) other.choose(answer);
  game.advanceTo("precombat main", player);
  player.activateAndResolve(karn, { ability: 2 });
  player.choose(false);
  other.choose(false);
}

test("728.1, 728.1a, 104.6: the game begins again with no result, and whoever restarted it plays first", ({
  game,
  alice,
  bob,
}) => {
  game.startAt("precombat main", bob);
  game.monarch = alice;
  alice.life = 3;
  alice.poison = 5;
  restart(game, bob, alice, alice.aura(alice.creature(), "Enchanted creature gets +1/+1."));
  expect([game.over, game.turn, game.step, game.activePlayer, game.monarch]).toEqual([
    false,
    1,
    "upkeep",
    bob,
    undefined,
  ]);
  expect([alice.life, alice.poison, alice.cards("hand").length, bob.cards("battlefield")]).toEqual([20, 0, 7, []]);
});

test("728.4, 728.5: the exempt cards enter before the first turn, and trigger in its upkeep", ({
  game,
  alice,
  bob,
}) => {
  const victim = bob.creature("3/3", "This creature enters tapped.\nWhen this creature enters, you gain 2 life.");
  restart(game, alice, bob, victim);
  expect([victim.controller, victim.tapped, victim.summoningSick, game.step, alice.life]).toEqual([
    alice,
    false,
    false,
    "upkeep",
    22,
  ]);
});

test("728.2 example: a card that was brought in from outside is in the new deck, and tokens are gone", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const companion = alice.revealCompanion("Keruga, the Macrosage");
  alice.use(companion, "companion");
  const [token, stolen] = [alice.put("battlefield", "Treasure"), bob.creature("1/1", "", { controller: alice })];
  restart(game, alice, bob, bob.creature());
  for (const card of [companion, stolen]) expect(["hand", "library"]).toContain(card.zone);
  expect([stolen.controller, token.exists, alice.library.length]).toEqual([bob, false, 15]);
});

test("728.3: a player who can't draw seven cards loses in the first upkeep", ({ game, alice, bob }) => {
  bob.setLibrary(["Wastes", "Wastes"]);
  restart(game, alice, bob, bob.creature());
  expect([game.winner, game.step]).toEqual([alice, "upkeep"]);
});

test(
  "728.5a: a commander that Karn keeps isn't put in the command zone, but is still a commander",
  ({ game, alice, bob }) => {
    const [hers, his] = [alice, bob].map((player) => player.creature("2/2", "", { commander: true }));
    restart(game, alice, bob, his, false);
    expect([hers.zone, his.zone, his.commander, bob.life]).toEqual(["command", "battlefield", true, 40]);
  },
  { format: "commander" },
);

test(
  "903.12h: a restarted game of Brawl is still Brawl, so commander damage doesn't end it",
  ({ game, alice, bob }) => {
    const hers = alice.creature("2/2", "", { commander: true });
    restart(game, alice, bob, bob.creature());
    bob.setCommanderDamage(hers, 21);
    game.checkStateBasedActions();
    expect(bob.lost).toBe(false);
  },
  { format: "brawl" },
);
