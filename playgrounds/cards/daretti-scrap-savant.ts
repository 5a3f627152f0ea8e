import { expect, scenario } from "judgecall";

export const about = "Daretti, Scrap Savant";

export const mustStayInTheGraveyard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const daretti = alice.put("battlefield", "Daretti, Scrap Savant", { counters: { loyalty: 10 } });
  const ring = alice.put("battlefield", "Sol Ring");
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.activate(daretti, { ability: 2 });
  game.resolve();
  ring.destroy();
  splitter.destroy();
  game.resolveAll();
  alice.cast(alice.put("hand", "Regrowth"), { targets: [splitter] });
  game.resolve();
  bob.cast(bob.put("hand", "Funeral Charm"), { modes: [0], targets: [alice] });
  game.advanceTo("end");
  game.chooseFreely();
  game.resolveAll();
  expect(ring.zone, "Sol Ring stayed in the graveyard, and returns").toBe("battlefield");
  expect(splitter.zone, "Bonesplitter went to her hand and was discarded again, so it doesn't").toBe("graveyard");
});

export const mustSacrifice = scenario(({ game, alice }) => {
  const daretti = alice.put("battlefield", "Daretti, Scrap Savant");
  const thopter = alice.put("battlefield", "Ornithopter");
  const ring = alice.put("battlefield", "Sol Ring");
  const splitter = alice.put("graveyard", "Bonesplitter");

  alice.activate(daretti, { ability: 1, targets: [splitter] });
  expect([game.question, thopter.zone], "Alice picks no artifact to sacrifice as she activates it").toEqual([
    undefined,
    "battlefield",
  ]);
  thopter.destroy();
  game.resolve();
  expect([ring.zone, splitter.zone], "Ornithopter is destroyed in response, so she has to give up Sol Ring").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const discardNothing = scenario(({ game, alice }) => {
  const daretti = alice.put("battlefield", "Daretti, Scrap Savant");
  alice.put("hand", "Shock");
  alice.put("hand", "Island");

  alice.activate(daretti, { ability: 0 });
  game.resolve();
  alice.choose([]);
  expect(
    [alice.cards("hand"), daretti.counters("loyalty")],
    "Alice keeps her hand as it is, and Daretti still goes up to 5",
  ).toEqual([["Shock", "Island"], 5]);
});
