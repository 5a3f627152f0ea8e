import { expect, scenario } from "judgecall";

export const about = "Guardian Project";

export const faceDown = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Guardian Project");
  alice.put("battlefield", "Willbender");
  alice.put("battlefield", "Willbender", { faceDown: true });
  const morph = alice.put("hand", "Willbender");

  alice.cast(morph, { using: "morph" });
  game.resolveAll();
  expect(
    alice.cards("hand"),
    "Alice draws, though she has another face-down creature and a face-up Willbender",
  ).toEqual(["Wastes"]);
});

export const diesInResponse = scenario(({ game, alice }) => {
  alice.put("battlefield", "Guardian Project");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "The Project triggers for the Bears").toHaveLength(1);
  bears.destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "Their own card in the graveyard has their name, so Alice draws nothing").toHaveLength(0);
});

export const blinked = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Guardian Project");
  const cloudshift = alice.put("hand", "Cloudshift");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.cast(cloudshift, { targets: [bears] });
  game.resolve();
  game.resolve();
  expect([alice.cards("hand").length, game.stack.length], "The trigger for the returned Bears draws a card").toEqual([
    1, 1,
  ]);
  game.resolve();
  expect(alice.cards("hand"), "The first trigger finds new Bears of that name, and draws nothing").toHaveLength(1);
});

export const checkedTwice = scenario(({ game, alice }) => {
  alice.put("battlefield", "Guardian Project");
  alice.put("graveyard", "Hill Giant");

  alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(game.stack, "With a Hill Giant in the graveyard, another doesn't trigger the Project").toHaveLength(0);
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "The first Bears trigger it").toHaveLength(1);
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "The second Bears, which arrive in response, don't").toHaveLength(1);
  game.resolveAll();
  expect(alice.cards("hand"), "The name is shared by the time it resolves, so Alice doesn't draw").toHaveLength(0);
});
