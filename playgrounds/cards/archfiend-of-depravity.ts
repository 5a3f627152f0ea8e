import { expect, scenario } from "judgecall";

export const about = "Archfiend of Depravity";

export const chosenOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("postcombat main", bob);
  alice.put("battlefield", "Archfiend of Depravity");
  const mongoose = bob.put("battlefield", "Nimble Mongoose");
  const giant = bob.put("battlefield", "Hill Giant");
  const viper = bob.put("hand", "Ambush Viper");

  game.advanceTo("end");
  bob.cast(viper);
  game.resolveAll();
  bob.choose([mongoose, viper]);
  expect(
    [mongoose.zone, viper.zone, giant.zone],
    "Bob spares a creature with shroud and one cast in response, and loses the Giant",
  ).toEqual(["battlefield", "battlefield", "graveyard"]);
});

export const fewerThanTwo = scenario(({ game, alice, bob }) => {
  game.startAt("postcombat main", bob);
  alice.put("battlefield", "Archfiend of Depravity");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  game.advanceTo("end");
  game.resolve();
  bob.choose([bears]);
  expect(bob.cards("battlefield"), "Bob spares only the Bears").toEqual(["Grizzly Bears"]);

  game.advanceTo("end", bob);
  game.resolve();
  bob.choose([]);
  expect(bob.cards("battlefield"), "Next time he chooses none, and sacrifices everything").toEqual([]);
});
