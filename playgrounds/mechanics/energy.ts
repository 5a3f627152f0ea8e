import { expect, scenario } from "judgecall";

export const counters = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const source = card.setOff(alice, "get energy");
    game.resolveAll();
    game.chooseFreely();
    const gained = alice.energy;
    expect(gained > 0 && alice.counters("energy") === gained, "Alice herself gets energy counters").toBe(true);
    source.remove();
    expect(alice.energy, "She keeps them when the card that gave them is gone").toBe(gained);

    game.advanceTo("upkeep", bob);
    game.chooseFreely();
    expect([alice.energy, alice.manaPool], "She still has them next turn, and they aren't mana").toEqual([gained, ""]);
    const hub = alice.put("battlefield", "Aether Hub");
    alice.activate(alice.put("battlefield", "Reflecting Pool"));
    game.chooseFreely();
    expect(alice.energy, "Reflecting Pool adds mana of any type that Aether Hub could make, but no energy").toBe(
      gained,
    );

    alice.activate(hub, { ability: 1 });
    game.chooseFreely();
    expect(alice.energy, "Paying {E} for the Hub takes one energy counter").toBe(gained - 1);
    alice.energy = 1;
    expect(
      alice.canActivate(alice.put("battlefield", "Aethertorch Renegade"), {
        ability: 0,
        targets: [bob.put("battlefield", "Grizzly Bears")],
      }),
      "With one counter she can't pay {E}{E}",
    ).toBe(false);
    alice.cast(alice.put("hand", "Steady Progress"));
    game.resolve();
    game.chooseFreely(alice);
    expect(alice.energy, "Proliferate gives her another, as it would any counter").toBe(2);
    alice.put("battlefield", "Aethertorch Renegade", { asEffect: true });
    game.chooseFreely();
    game.resolveAll();
    game.chooseFreely();
    expect(alice.energy, "Aethertorch Renegade's {E}{E}{E}{E} gives her four more").toBe(6);
  },
  { card: "Attune with Aether", fits: (card) => card.can("get energy") },
);
