import { expect, scenario } from "judgecall";

export const about = "Sensei's Divining Top";

export const topLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const top = alice.put("battlefield", "Sensei's Divining Top");

  alice.activate(top, { ability: 1 });
  bob.cast(bob.put("hand", "Disenchant"), { targets: [top] });
  game.resolveAll();
  expect(alice.cards("hand"), "Alice still draws a card").toHaveLength(1);
  expect(top.zone, "The destroyed Top stays in her graveyard").toBe("graveyard");
});

export const inResponse = scenario(({ game, alice }) => {
  game.supplyMana();
  const top = alice.put("battlefield", "Sensei's Divining Top");
  const [shock, bears, giant] = alice.setLibrary(["Shock", "Grizzly Bears", "Hill Giant", "Forest"]);

  alice.activate(top, { ability: 0 });
  alice.activate(top, { ability: 1 });
  game.resolve();
  expect([shock.zone, alice.library[0]], "Alice draws Shock and puts the Top on her library").toEqual([
    "hand",
    "Sensei's Divining Top",
  ]);
  game.resolve();
  alice.choose([giant, bears, top]);
  expect(alice.library, "Then she rearranges three cards, and buries the Top third").toEqual([
    "Hill Giant",
    "Grizzly Bears",
    "Sensei's Divining Top",
    "Forest",
  ]);
});
