import { expect, scenario } from "judgecall";

export const about = "Rosie Cotton of South Lane";

export const targetsTheToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Rosie Cotton of South Lane");

  alice.cast(alice.put("hand", "Sprout"));
  game.resolveAll();
  expect(alice.card("Saproling Token").counters("+1/+1"), "The Saproling gets the counter that it triggered").toBe(1);
});

export const oncePerToken = scenario(({ game, alice }) => {
  alice.put("battlefield", "Rosie Cotton of South Lane");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.createToken("Food", 3);
  expect(game.stack, "Three Foods at once trigger Rosie three times").toHaveLength(3);
  game.resolveAll();
  expect(bears.counters("+1/+1"), "The Bears get three counters").toBe(3);
});
