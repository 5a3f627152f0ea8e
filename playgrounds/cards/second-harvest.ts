import { expect, scenario } from "judgecall";

export const about = "Second Harvest";

export const anyToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Treasure");

  alice.cast(alice.put("hand", "Second Harvest"));
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice gets a second Treasure").toEqual(["Treasure Token", "Treasure Token"]);
});

export const plainCopies = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  elephant.tapped = true;
  elephant.addCounters("+1/+1");
  alice.put("battlefield", "Bonesplitter", { attachedTo: elephant });
  alice.put("battlefield", "Kenrith's Transformation", { attachedTo: elephant });

  alice.cast(alice.put("hand", "Second Harvest"));
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [elephant] });
  alice.cast(alice.put("hand", "Crimson Wisps"), { targets: [elephant] });
  game.resolveAll();
  const copy = alice.card("Elephant Token", "battlefield", 1);
  expect([elephant.power, elephant.colors, elephant.is("Elk")], "The original is a red Elk with 9 power").toEqual([
    9,
    ["R"],
    true,
  ]);
  expect(
    [copy.power, copy.toughness, copy.colors, copy.is("Elephant"), copy.tapped],
    "The copy is an untapped green 3/3 Elephant",
  ).toEqual([3, 3, ["G"], true, false]);
});
