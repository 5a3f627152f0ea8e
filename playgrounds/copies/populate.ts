import { expect, scenario } from "judgecall";

export const about = "Wake the Reflections";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const callOfTheHerd = alice.put("hand", "Call of the Herd");
  const battlegrowth = alice.put("hand", "Battlegrowth");
  const holyStrength = alice.put("hand", "Holy Strength");
  const turnToFrog = bob.put("hand", "Turn to Frog");
  const pressurePoint = bob.put("hand", "Pressure Point");
  const wakeTheReflections = alice.put("hand", "Wake the Reflections");

  alice.cast(callOfTheHerd);
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  alice.cast(battlegrowth, { targets: [elephant] });
  game.resolveAll();
  alice.cast(holyStrength, { targets: [elephant] });
  game.resolveAll();
  alice.put("battlefield", "Bonesplitter", { attachedTo: elephant });
  bob.cast(turnToFrog, { targets: [elephant] });
  game.resolveAll();
  bob.cast(pressurePoint, { targets: [elephant] });
  game.resolveAll();
  alice.cast(wakeTheReflections);
  game.resolveAll();
  const copy = alice.card("Elephant Token", "battlefield", 1);
  expect(
    [copy.power, copy.toughness, copy.colors, copy.is("Elephant")],
    "The new token is a 3/3 green Elephant, though the old one is an armed blue Frog",
  ).toEqual([3, 3, ["G"], true]);
  expect([copy.tapped, copy.counters("+1/+1")], "It is untapped and has no counter").toEqual([false, 0]);
});
