import { expect, scenario } from "judgecall";

export const about = "Loyal Apprentice";

export const commanderLeaves = scenario(
  ({ game, alice, bob }) => {
    const apprentice = alice.put("battlefield", "Loyal Apprentice");
    const krenko = alice.put("battlefield", "Krenko, Mob Boss", { commander: true });

    game.advanceTo("beginning of combat");
    expect(game.stack[0]?.source, "The ability triggers while Alice has her commander").toBe(apprentice);
    krenko.controller = bob;
    game.resolve();
    expect(alice.cards("battlefield"), "Bob takes it in response, so she gets no Thopter").toEqual([
      "Loyal Apprentice",
    ]);
  },
  { format: "commander" },
);

export const oneOfTwo = scenario(
  ({ game, alice }) => {
    alice.put("battlefield", "Loyal Apprentice");
    alice.put("battlefield", "Kraum, Ludevic's Opus", { commander: true });
    alice.put("command", "Tymna the Weaver");

    game.advanceTo("beginning of combat");
    game.resolveAll();
    expect(alice.cards("battlefield"), "With Kraum out and Tymna in the command zone, Alice gets a Thopter").toContain(
      "Thopter Token",
    );
  },
  { format: "commander" },
);

export const onlyOnce = scenario(
  ({ game, alice }) => {
    alice.put("battlefield", "Loyal Apprentice");
    alice.put("battlefield", "Kraum, Ludevic's Opus", { commander: true });
    alice.put("battlefield", "Tymna the Weaver", { commander: true });

    game.advanceTo("beginning of combat");
    game.resolveAll();
    expect(alice.cards("battlefield").slice(3), "With both commanders out, Alice gets one Thopter").toEqual([
      "Thopter Token",
    ]);
  },
  { format: "commander" },
);
