import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Get Lost";

export const emptyLibrary = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  alice.setLibrary([]);

  bob.cast(bob.put("hand", "Get Lost"), { targets: [lions] });
  game.resolveAll();
  alice.activate(alice.card("Map Token"), { targets: [bears] });
  game.resolveAll();
  expect(bears.counters("+1/+1"), "Alice uses a Map with no card to reveal, and the Bears get a counter").toBe(1);
});

export const noncreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thassa = alice.put("graveyard", "Thassa, God of the Sea");
  const lions = alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("library", "Shock");

  alice.cast(alice.put("hand", "Defossilize"), { targets: [thassa] });
  game.resolve();
  game.chooseFreely();
  expect(
    [thassa.is("creature"), thassa.counters("+1/+1")],
    "Thassa isn't a creature, but explores twice for Defossilize and gets two counters",
  ).toEqual([false, 2]);

  bob.cast(bob.put("hand", "Get Lost"), { targets: [lions] });
  game.resolveAll();
  expectIllegal(
    () => alice.activate(alice.card("Map Token"), { targets: [thassa] }),
    "601.2c",
    "A Map from Get Lost targets a creature, so it can't have her explore",
  );
});
