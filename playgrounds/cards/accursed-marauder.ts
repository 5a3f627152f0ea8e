import { expect, scenario } from "judgecall";

export const about = "Accursed Marauder";

export const turnOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Accursed Marauder"));
  game.resolveAll();
  expect(game.question?.player, "It is Alice's turn, so she chooses first").toBe(alice);
  alice.choose(bears);
  expect([game.question?.player, bears.zone], "Bob chooses after her pick is made, with the Bears still there").toEqual(
    [bob, "battlefield"],
  );
  bob.choose(giant);
  expect([bears.zone, giant.zone], "Then both creatures are sacrificed").toEqual(["graveyard", "graveyard"]);
});

export const itself = scenario(({ game, alice }) => {
  const lone = alice.put("battlefield", "Accursed Marauder", { asEffect: true });
  game.resolveAll();
  expect(lone.zone, "As Alice's only creature, the Marauder has to be sacrificed").toBe("graveyard");

  const bears = alice.put("battlefield", "Grizzly Bears");
  const second = alice.put("battlefield", "Accursed Marauder", { asEffect: true });
  game.resolveAll();
  alice.choose(second);
  expect([second.zone, bears.zone], "With the Bears out, she may still pick a second Marauder itself").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
