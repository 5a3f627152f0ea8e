import { expect, scenario } from "judgecall";

export const about = "Mantle of the Ancients";

export const movedInResponse = scenario(({ game, alice }) => {
  game.supplyMana();
  const mantle = alice.put("hand", "Mantle of the Ancients");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const scragnoth = alice.put("battlefield", "Scragnoth");
  const splitter = alice.put("graveyard", "Bonesplitter");
  const flight = alice.put("graveyard", "Flight");

  alice.cast(mantle, { targets: [bears] });
  game.resolve();
  alice.choose([splitter, flight]);
  mantle.attachTo(scragnoth);
  game.resolveAll();
  expect(splitter.attachedTo, "Bonesplitter returns on Scragnoth, which now wears the Mantle").toBe(scragnoth);
  expect(flight.zone, "Flight suited the Bears, but Scragnoth has protection from blue, so it stays behind").toBe(
    "graveyard",
  );
});

export const mantleGone = scenario(({ game, alice }) => {
  game.supplyMana();
  const mantle = alice.put("hand", "Mantle of the Ancients");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("graveyard", "Bonesplitter");

  alice.cast(mantle, { targets: [bears] });
  game.resolve();
  alice.choose([splitter]);
  mantle.destroy();
  game.resolveAll();
  expect(splitter.attachedTo, "The Mantle is destroyed in response, and Bonesplitter still returns on the Bears").toBe(
    bears,
  );
});

export const noLongerACreature = scenario(({ game, alice }) => {
  game.supplyMana();
  const mantle = alice.put("hand", "Mantle of the Ancients");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const seat = alice.put("battlefield", "Seat of the Synod");
  const growth = alice.put("graveyard", "Wild Growth");
  const polymorph = alice.put("hand", "True Polymorph");

  alice.cast(mantle, { targets: [bears] });
  game.resolve();
  alice.choose([growth]);
  alice.cast(polymorph, { targets: [bears, seat] });
  game.resolveAll();
  expect(
    [mantle.zone, growth.attachedTo],
    "The Bears become a land and shed the Mantle, and Wild Growth returns on them",
  ).toEqual(["graveyard", bears]);
});
