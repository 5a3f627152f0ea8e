import { expect, scenario } from "judgecall";

export const about = "Rhox Faithmender";

export const settingLife = scenario(({ game, alice }) => {
  alice.life = 3;
  alice.put("battlefield", "Rhox Faithmender");
  alice.put("battlefield", "Magister Sphinx", { asEffect: true });

  alice.choose(alice);
  game.resolveAll();
  expect(alice.life, "Going from 3 to 10 is a gain of 7, so Alice ends at 17").toBe(17);
});

export const teammate = scenario(
  ({ game, alice, bob }) => {
    alice.put("battlefield", "Rhox Faithmender");

    bob.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolveAll();
    expect(alice.life, "Bob's 2 life adds just 2 to the team's total").toBe(32);
    alice.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolveAll();
    expect(alice.life, "Alice's adds 4").toBe(36);
  },
  { format: "two-headed giant" },
);
