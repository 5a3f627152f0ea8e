import { expect, scenario } from "judgecall";

export const about = "Drana, Liberator of Malakir";

export const onlySurvivors = scenario(({ game, alice, bob }) => {
  const drana = alice.put("battlefield", "Drana, Liberator of Malakir");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const knight = bob.put("battlefield", "White Knight");

  alice.attack(drana, bears, giant);
  bob.block([knight, bears]);
  game.advanceTo("first-strike damage");
  expect(
    [bears.zone, game.stack.length],
    "The Knight's first strike kills the Bears before Drana's trigger resolves",
  ).toEqual(["graveyard", 1]);
  game.resolve();
  expect(
    [drana.counters("+1/+1"), giant.counters("+1/+1"), bears.counters("+1/+1")],
    "Only Drana and the Giant get counters",
  ).toEqual([1, 1, 0]);
});

export const regularDamage = scenario(({ game, alice, bob }) => {
  const drana = alice.put("battlefield", "Drana, Liberator of Malakir");
  const knight = alice.put("battlefield", "White Knight");
  const ace = alice.put("battlefield", "Fencing Ace");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(drana, knight, ace, bears);
  game.advanceTo("first-strike damage");
  game.resolveAll();
  expect(bob.life, "Drana, the Knight and the Ace deal just their printed 2, 2 and 1 at first").toBe(15);
  game.advanceTo("end of combat");
  expect(bob.life, "With their counters, the Bears then deal 3 and the Ace 2").toBe(10);
});
