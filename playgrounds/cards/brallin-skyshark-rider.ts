import { expect, scenario } from "judgecall";

export const about = "Brallin, Skyshark Rider";

export const inCommander = scenario(
  ({ game, alice, bob }) => {
    const brallin = alice.put("command", "Brallin, Skyshark Rider");
    const shabraz = alice.put("library", "Shabraz, the Skyshark", { commander: true });
    const bobs = bob.put("library", "Shabraz, the Skyshark");

    brallin.moveTo("battlefield", { asEffect: true });
    alice.choose(alice);
    game.resolve();
    alice.choose(true);
    alice.choose([shabraz]);
    game.chooseFreely(false);
    expect(shabraz.zone, "Alice finds her other commander in her library").toBe("hand");

    brallin.moveTo("hand");
    brallin.moveTo("battlefield", { asEffect: true });
    alice.choose(bob);
    game.resolve();
    bob.choose(true);
    bob.choose([bobs]);
    expect(bobs.zone, "When Brallin enters again she targets Bob, who finds his own Shabraz").toBe("hand");
  },
  { format: "commander" },
);
