import { expect, scenario } from "judgecall";

export const about = "Nettlecyst";

export const countedOnce = scenario(({ alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Nettlecyst", { attachedTo: bears });
  alice.put("battlefield", "Bident of Thassa");

  expect(bears.power, "The Bears get +1/+1 for Nettlecyst and just +1/+1 for the Bident").toBe(4);
});

export const germDies = scenario(({ game, alice }) => {
  const cyst = alice.put("battlefield", "Nettlecyst", { asEffect: true });
  game.resolveAll();
  const germ = alice.card("Phyrexian Germ Token");
  expect([germ.is("Phyrexian"), germ.is("Germ")], "The token is a Phyrexian Germ").toEqual([true, true]);

  germ.destroy();
  expect([germ.exists, cyst.zone], "The Germ is destroyed, and Nettlecyst stays").toEqual([false, "battlefield"]);
  alice.put("battlefield", "Batterskull", { asEffect: true });
  game.resolveAll();
  expect(alice.card("Phyrexian Germ Token").is("Phyrexian"), "The older Batterskull's Germ is Phyrexian too").toBe(
    true,
  );
});

export const twoGerms = scenario(({ game, alice }) => {
  alice.put("battlefield", "Doubling Season");

  const cyst = alice.put("battlefield", "Nettlecyst", { asEffect: true });
  game.resolveAll();
  game.chooseFreely();
  expect(alice.cards("battlefield"), "Only one of the two Germs lives").toEqual([
    "Doubling Season",
    "Nettlecyst",
    "Phyrexian Germ Token",
  ]);
  expect(cyst.attachedTo, "It is the one with Nettlecyst").toBe(alice.card("Phyrexian Germ Token"));
});

export const twoGermsWithAnthem = scenario(({ game, alice }) => {
  alice.put("battlefield", "Doubling Season");
  alice.put("battlefield", "Glorious Anthem");

  alice.put("battlefield", "Nettlecyst", { asEffect: true });
  game.resolveAll();
  game.chooseFreely();
  expect(
    alice.cards("battlefield").filter((name) => name === "Phyrexian Germ Token"),
    "With Glorious Anthem, both Germs live",
  ).toHaveLength(2);
});

export const equipElsewhere = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const anthem = alice.put("battlefield", "Glorious Anthem");
  const cyst = alice.put("battlefield", "Nettlecyst", { asEffect: true });
  game.resolveAll();
  const germ = alice.card("Phyrexian Germ Token");

  alice.activate(cyst, { targets: [bears] });
  game.resolveAll();
  expect(
    [cyst.attachedTo, germ.toughness],
    "Nettlecyst moves to the Bears, and the Anthem keeps the Germ alive",
  ).toEqual([bears, 1]);
  anthem.destroy();
  expect([germ.zone, germ.exists], "With neither, the Germ dies and ceases to exist").toEqual(["graveyard", false]);
});

export const entersAsZero = scenario(({ game, alice }) => {
  alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Bonesplitter");
  const mentor = alice.put("battlefield", "Mentor of the Meek");

  alice.put("battlefield", "Nettlecyst", { asEffect: true });
  game.resolve();
  expect(alice.card("Phyrexian Germ Token").power, "The Germ survives as an equipped 3/3").toBe(3);
  expect(game.stack[0]?.source, "The Mentor saw it enter as a 0/0, and triggers").toBe(mentor);
});
