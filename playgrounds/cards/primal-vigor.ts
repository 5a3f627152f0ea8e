import { expect, scenario } from "judgecall";

export const about = "Primal Vigor";

export const several = scenario(({ alice }) => {
  const vigor = alice.put("battlefield", "Primal Vigor");
  vigor.duplicate();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  bears.addCounters("+1/+1", 1, { asEffect: true });
  alice.createToken("Treasure");
  expect(bears.counters("+1/+1"), "With two Vigors, one counter becomes four").toBe(4);
  expect(
    alice.cards("battlefield").filter((name) => name === "Treasure Token"),
    "One Treasure becomes four",
  ).toHaveLength(4);

  vigor.duplicate();
  giant.addCounters("+1/+1", 1, { asEffect: true });
  alice.createToken("Food");
  expect(giant.counters("+1/+1"), "With three Vigors, one counter becomes eight").toBe(8);
  expect(
    alice.cards("battlefield").filter((name) => name === "Food Token"),
    "One Food becomes eight",
  ).toHaveLength(8);
});

export const everyone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Primal Vigor");
  const giant = bob.put("battlefield", "Hill Giant");

  bob.cast(bob.put("hand", "Raise the Alarm"));
  bob.cast(bob.put("hand", "Battlegrowth"), { targets: [giant] });
  game.resolveAll();
  expect(
    bob.cards("battlefield").filter((name) => name === "Soldier Token"),
    "Alice's Vigor gives Bob four Soldiers instead of two",
  ).toHaveLength(4);
  expect(giant.counters("+1/+1"), "His Giant gets two counters instead of one").toBe(2);
});

export const entersWith = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Primal Vigor");
  const triskelion = alice.put("hand", "Triskelion");

  alice.cast(triskelion);
  game.resolveAll();
  expect(triskelion.counters("+1/+1"), "Triskelion enters with six counters instead of three").toBe(6);
});

export const tappedAndAttacking = scenario(({ game, alice }) => {
  alice.put("battlefield", "Primal Vigor");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  const humans = [0, 1, 2, 3].map((index) => alice.card("Human Token", "battlefield", index));
  expect(
    humans.filter((human) => human.tapped && human.attacking),
    "The Garrison makes four Humans, all tapped and attacking",
  ).toHaveLength(4);
});
