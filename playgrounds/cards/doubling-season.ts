import { expect, scenario } from "judgecall";

export const about = "Doubling Season";

export const battles = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const invasion = alice.put("hand", "Invasion of Zendikar");

  alice.cast(invasion);
  game.resolve();
  expect(invasion.counters("defense"), "Invasion of Zendikar enters with six defense counters instead of three").toBe(
    6,
  );
});

export const tappedAndAttacking = scenario(({ game, alice }) => {
  alice.put("battlefield", "Doubling Season");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  const humans = [0, 1, 2, 3].map((index) => alice.card("Human Token", "battlefield", index));
  expect(
    humans.filter((human) => human.tapped && human.attacking),
    "The Garrison makes four Humans, all tapped and attacking",
  ).toHaveLength(4);
});

export const several = scenario(({ alice }) => {
  const season = alice.put("battlefield", "Doubling Season");
  season.duplicate();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  bears.addCounters("+1/+1", 1, { asEffect: true });
  alice.createToken("Treasure");
  expect(bears.counters("+1/+1"), "With two Seasons, one counter becomes four").toBe(4);
  expect(
    alice.cards("battlefield").filter((name) => name === "Treasure Token"),
    "One Treasure becomes four",
  ).toHaveLength(4);

  season.duplicate();
  giant.addCounters("+1/+1", 1, { asEffect: true });
  alice.createToken("Food");
  expect(giant.counters("+1/+1"), "With three Seasons, one counter becomes eight").toBe(8);
  expect(
    alice.cards("battlefield").filter((name) => name === "Food Token"),
    "One Food becomes eight",
  ).toHaveLength(8);
});
