import { expect, scenario } from "judgecall";

export const about = "Elenda, the Dusk Rose";

export const diesWithAnother = scenario(({ game, alice }) => {
  game.supplyMana();
  const elenda = alice.put("battlefield", "Elenda, the Dusk Rose");
  alice.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "Both of Elenda's abilities trigger").toHaveLength(2);
  game.resolveAll();
  expect(
    [elenda.counters("+1/+1"), alice.cards("battlefield")],
    "She gets no counter, and leaves just one Vampire",
  ).toEqual([0, ["Vampire Token"]]);
});

export const lastPower = scenario(({ game, alice }) => {
  const elenda = alice.put("battlefield", "Elenda, the Dusk Rose", { counters: { "+1/+1": 1 } });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: elenda });

  elenda.destroy();
  splitter.remove();
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "With a counter and Bonesplitter she died as a 4/2, for four Vampires",
  ).toHaveLength(4);
});
