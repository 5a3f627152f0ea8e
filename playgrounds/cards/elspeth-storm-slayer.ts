import { expect, scenario } from "judgecall";

export const about = "Elspeth, Storm Slayer";

export const tappedAndAttacking = scenario(({ game, alice }) => {
  alice.put("battlefield", "Elspeth, Storm Slayer");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  const humans = [0, 1, 2, 3].map((index) => alice.card("Human Token", "battlefield", index));
  expect(
    humans.filter((human) => human.tapped && human.attacking),
    "The Garrison makes four Humans, all tapped and attacking",
  ).toHaveLength(4);
});
