import { expect, scenario } from "judgecall";

export const about = "Ashaya, Soul of the Wild";

export const tapForGreen = scenario(({ alice }) => {
  alice.put("battlefield", "Ashaya, Soul of the Wild");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.activate(giant);
  expect(alice.manaPool, "As a Forest, the Giant taps for {G}").toBe("{G}");
});

export const countsItself = scenario(({ alice }) => {
  const ashaya = alice.put("battlefield", "Ashaya, Soul of the Wild");

  expect(
    [ashaya.is("land"), ashaya.power, ashaya.toughness],
    "Alone on the battlefield, Ashaya is a land and a 1/1",
  ).toEqual([true, 1, 1]);
});

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ashaya = alice.put("battlefield", "Ashaya, Soul of the Wild");
  const forest = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Island");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [ashaya] });
  game.resolveAll();
  expect(ashaya.zone, "As a 3/3, Ashaya survives Shock").toBe("battlefield");
  game.advanceTo("end");
  forest.destroy();
  expect(ashaya.zone, "Later that turn a land is destroyed, and Ashaya dies").toBe("graveyard");
});

export const everyZone = scenario(({ alice }) => {
  const inHand = alice.put("hand", "Ashaya, Soul of the Wild");
  const dead = alice.put("graveyard", "Ashaya, Soul of the Wild");
  alice.put("battlefield", "Forest");
  alice.put("battlefield", "Island");

  expect(
    [inHand.power, inHand.toughness, dead.power, dead.toughness],
    "With two lands, it is 2/2 in the hand and in the graveyard",
  ).toEqual([2, 2, 2, 2]);
});

export const stillCast = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ashaya, Soul of the Wild");
  alice.put("battlefield", "Courser of Kruphix");
  const bears = alice.put("hand", "Grizzly Bears");

  expect(alice.canPlay(bears), "Alice can't play the Bears as a land").toBe(false);
  alice.cast(bears);
  game.resolveAll();
  expect(
    [bears.is("land"), bears.is("creature"), alice.life],
    "Cast, they enter as a land creature and trigger landfall",
  ).toEqual([true, true, 21]);
});
