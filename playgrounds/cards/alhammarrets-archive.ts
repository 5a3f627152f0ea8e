import { expect, scenario } from "judgecall";

export const about = "Alhammarret's Archive";

export const severalForLife = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mirror Gallery");
  alice.put("battlefield", "Alhammarret's Archive");
  alice.put("battlefield", "Alhammarret's Archive");

  alice.put("battlefield", "Radiant Fountain", { asEffect: true });
  game.resolveAll();
  game.chooseFreely();
  expect(alice.life, "With two, 2 life becomes 8").toBe(28);

  alice.put("battlefield", "Alhammarret's Archive");
  alice.put("battlefield", "Radiant Fountain", { asEffect: true });
  game.resolveAll();
  game.chooseFreely();
  expect(alice.life, "With three, it becomes 16").toBe(44);
});

export const settingLife = scenario(({ game, alice }) => {
  alice.life = 3;
  alice.put("battlefield", "Alhammarret's Archive");
  alice.put("battlefield", "Magister Sphinx", { asEffect: true });

  alice.choose(alice);
  game.resolveAll();
  expect(alice.life, "Going from 3 to 10 is a gain of 7, so Alice ends at 17").toBe(17);
});

export const teammate = scenario(
  ({ game, alice, bob }) => {
    alice.put("battlefield", "Alhammarret's Archive");

    bob.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolveAll();
    expect(alice.life, "Bob's 2 life adds just 2 to the team's total").toBe(32);
    alice.put("battlefield", "Radiant Fountain", { asEffect: true });
    game.resolveAll();
    expect(alice.life, "Alice's adds 4").toBe(36);
  },
  { format: "two-headed giant" },
);

export const severalForCards = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  alice.put("battlefield", "Alhammarret's Archive");
  alice.put("battlefield", "Alhammarret's Archive");

  alice.draw();
  game.chooseFreely();
  expect(alice.cards("hand"), "With two, one card becomes four").toHaveLength(4);

  alice.put("battlefield", "Alhammarret's Archive");
  alice.draw();
  game.chooseFreely();
  expect(alice.cards("hand"), "With three, Alice draws eight more").toHaveLength(12);
});
