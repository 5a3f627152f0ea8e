import { expect, scenario } from "judgecall";

export const about = "Scourge of the Throne";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol, dave }) => {
    const first = alice.put("battlefield", "Scourge of the Throne");
    const second = alice.put("battlefield", "Scourge of the Throne");

    alice.attack([first, carol], [second, dave]);
    game.chooseFreely();
    game.resolveAll();
    expect(
      [first.counters("+1/+1"), second.counters("+1/+1")],
      "With the teams tied, attacking Carol and attacking Dave both trigger dethrone",
    ).toEqual([1, 1]);
  },
  { format: "two-headed giant" },
);

export const lifeChanges = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scourge = alice.put("battlefield", "Scourge of the Throne");

  alice.attack(scourge);
  game.chooseFreely();
  expect(game.stack, "With Bob tied for most life, both abilities trigger").toHaveLength(2);
  bob.cast(bob.put("hand", "Shock"), { targets: [bob] });
  game.resolveAll();
  expect(scourge.counters("+1/+1"), "Bob Shocks himself, and dethrone still gives its counter").toBe(1);
  expect(scourge.tapped, "The other ability checks again, and doesn't untap the Scourge").toBe(true);
  game.advanceTo("beginning of combat");
  expect(game.activePlayer, "There is no extra combat: the next one is Bob's").toBe(bob);
});

export const behindAtFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scourge = alice.put("battlefield", "Scourge of the Throne");
  bob.life = 19;

  alice.attack(scourge);
  alice.cast(alice.put("hand", "Shock"), { targets: [alice] });
  game.resolveAll();
  expect(scourge.tapped, "Bob takes the lead only after the attack, so the Scourge stays tapped").toBe(true);

  game.advanceTo("precombat main", alice);
  bob.life = 20;
  alice.attack(scourge);
  game.chooseFreely();
  game.resolveAll();
  expect(scourge.tapped, "Next turn he leads at both moments, and it untaps").toBe(false);
});

export const beforeBlockers = scenario(({ game, alice }) => {
  const scourge = alice.put("battlefield", "Scourge of the Throne");

  alice.attack(scourge);
  game.chooseFreely();
  game.resolveAll();
  expect([game.step, scourge.power], "The Scourge is a 6/6 while it is still the declare attackers step").toEqual([
    "declare attackers",
    6,
  ]);
});

export const notPlayers = scenario(({ game, alice, bob }) => {
  const first = alice.put("battlefield", "Scourge of the Throne");
  const second = alice.put("battlefield", "Scourge of the Throne");
  const third = alice.put("battlefield", "Scourge of the Throne");
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Zendikar");
  bob.life = 30;

  alice.attack([first, jace], [second, invasion], [third, bob]);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [first.counters("+1/+1"), second.counters("+1/+1")],
    "Bob leads, but attacking his Jace or the battle that he protects earns no counter",
  ).toEqual([0, 0]);
  expect(third.counters("+1/+1"), "Attacking Bob himself does").toBe(1);
});
