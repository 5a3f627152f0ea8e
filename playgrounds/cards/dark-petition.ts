import { expect, scenario } from "judgecall";

export const about = "Dark Petition";

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Dark Petition");
  const second = alice.put("hand", "Dark Petition");
  alice.put("graveyard", "Shock");

  alice.cast(first);
  game.resolve();
  game.chooseFreely();
  expect(alice.manaPool, "With only Shock in the graveyard, the Petition makes no mana").toBe("");
  alice.cast(second);
  game.resolve();
  game.chooseFreely();
  expect(alice.manaPool, "The next one finds two cards there, and makes three").toBe("{B}{B}{B}");
});

export const onResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const petition = alice.put("hand", "Dark Petition");
  const bolt = alice.put("hand", "Lightning Bolt");
  alice.put("graveyard", "Shock");

  alice.cast(petition);
  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  game.chooseFreely();
  expect(alice.manaPool, "A Bolt cast in response is the second card, so Alice gets the mana").toBe("{B}{B}{B}");
});
