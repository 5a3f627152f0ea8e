import { expect, scenario } from "judgecall";

export const about = "Kutzil, Malamet Exemplar";

export const starPower = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Kutzil, Malamet Exemplar");
  const goyf = alice.put("battlefield", "Tarmogoyf");
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Forest");

  alice.attack(goyf);
  game.advanceTo("end of combat");
  expect([goyf.basePower, goyf.baseToughness, bob.life], "Tarmogoyf is a base 2/3 and hits for 2").toEqual([2, 3, 18]);
  expect(alice.cards("hand"), "That isn't above its base power, so Alice doesn't draw").toHaveLength(0);

  game.advanceTo("precombat main", alice);
  goyf.addCounters("+1/+1");
  alice.attack(goyf);
  game.advanceTo("end of combat");
  expect(alice.cards("hand"), "With a counter on it next turn, she draws a card besides the turn's own").toHaveLength(
    2,
  );
});

export const setOrModified = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Kutzil, Malamet Exemplar");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wings = alice.put("hand", "Wings of Velis Vel");
  const call = alice.put("hand", "Call of the Herd");
  alice.cast(call);
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  expect(
    [bears.basePower, elephant.basePower],
    "The Bears' base power is the printed 2, and the token's the 3 it was made with",
  ).toEqual([2, 3]);

  alice.cast(wings, { targets: [bears] });
  game.resolveAll();
  alice.attack(bears);
  game.advanceTo("end of combat");
  expect(
    [bears.basePower, bob.life, alice.cards("hand").length],
    "Set to 4/4, the Bears hit for their base power and draw nothing",
  ).toEqual([4, 16, 0]);

  game.advanceTo("precombat main", alice);
  alice.put("battlefield", "Glorious Anthem");
  alice.attack(elephant);
  game.advanceTo("end of combat");
  expect(
    [elephant.basePower, alice.cards("hand").length],
    "An Anthem leaves the Elephant's base power at 3, so its hit draws an extra card",
  ).toEqual([3, 2]);
});

export const zeroWithBonus = scenario(({ game, alice }) => {
  alice.put("battlefield", "Kutzil, Malamet Exemplar");
  const howler = alice.put("battlefield", "Nighthowler");
  alice.put("graveyard", "Grizzly Bears");

  alice.attack(howler);
  game.advanceTo("end of combat");
  expect([howler.basePower, howler.power], "Nighthowler has base power 0 and power 1").toEqual([0, 1]);
  expect(alice.cards("hand"), "Its hit draws Alice a card").toHaveLength(1);
});
