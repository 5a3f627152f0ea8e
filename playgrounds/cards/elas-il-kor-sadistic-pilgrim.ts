import { expect, scenario } from "judgecall";

export const about = "Elas il-Kor, Sadistic Pilgrim";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const cards = alice.setLibrary(["Elas il-Kor, Sadistic Pilgrim", "Grizzly Bears", "Savannah Lions"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 3 });
  game.resolve();
  alice.choose(cards);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.life, "Alice gains 1 life for each of the two creatures that entered with Elas").toBe(22);
});

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Elas il-Kor, Sadistic Pilgrim");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "Bob loses 1 life for each of the two creatures that died with Elas").toBe(18);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Elas il-Kor, Sadistic Pilgrim");
    const bears = alice.put("battlefield", "Grizzly Bears");

    bears.destroy();
    game.resolveAll();
    expect(carol.life, "Carol and Dave's team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);
