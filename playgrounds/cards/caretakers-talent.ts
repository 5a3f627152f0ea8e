import { expect, scenario } from "judgecall";

export const about = "Caretaker's Talent";

export const entersAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const talent = alice.put("battlefield", "Caretaker's Talent");
  const feeder = alice.put("battlefield", "Spike Feeder", { token: true });

  alice.activate(talent);
  game.resolveAll();
  expect(
    alice.card("Spike Feeder", "battlefield", 1).counters("+1/+1"),
    "The copy of a Spike Feeder token enters with its own two counters",
  ).toBe(2);

  feeder.remove();
  const voice = alice.put("battlefield", "Voice of All", { token: true });
  alice.choose("red");
  alice.activate(alice.put("battlefield", "Caretaker's Talent"));
  game.resolve();
  alice.choose(voice);
  game.resolve();
  expect(game.question?.options, "For the copy of a Voice of All token, Alice chooses a color afresh").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  game.chooseFreely();
});

export const plainCopy = scenario(({ game, alice }) => {
  game.supplyMana();
  const talent = alice.put("battlefield", "Caretaker's Talent");
  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  elephant.tapped = true;
  elephant.addCounters("+1/+1");
  alice.put("battlefield", "Bonesplitter", { attachedTo: elephant });
  alice.put("battlefield", "Holy Strength", { attachedTo: elephant });

  alice.activate(talent);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [elephant] });
  alice.cast(alice.put("hand", "Crimson Wisps"), { targets: [elephant] });
  game.resolveAll();
  const copy = alice.card("Elephant Token", "battlefield", 1);
  expect([elephant.power, elephant.colors], "The original is red, with 10 power").toEqual([10, ["R"]]);
  expect([copy.power, copy.toughness, copy.colors, copy.tapped], "The copy is an untapped green 3/3").toEqual([
    3,
    3,
    ["G"],
    false,
  ]);
});
