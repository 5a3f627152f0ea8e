import { expect, scenario } from "judgecall";

export const about = "Virtue of Knowledge // Vantress Visions";

export const asItEnters = scenario(({ game, alice }) => {
  alice.put("battlefield", "Virtue of Knowledge");
  alice.put("battlefield", "Soul Warden");

  alice.put("battlefield", "Talion, the Kindly Lord", { asEffect: true });
  alice.choose(2);
  expect(
    [game.question, game.stack.length],
    "Alice picks one number for Talion, though Soul Warden triggers twice",
  ).toEqual([undefined, 2]);
});

export const activatedAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const mender = alice.put("battlefield", "Soulmender");
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.activate(mender);
  expect(game.stack[0]?.kind, "The Soulmender's cost-and-effect ability is activated").toBe("activated");
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolveAll();
  expect(alice.life, "Vantress Visions copies it").toBe(22);
  alice.activate(splitter, { targets: [mender] });
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolve();
  expect(
    game.stack.map((item) => item.kind),
    "Equip is activated too, and is copied",
  ).toEqual(["activated", "activated"]);
});

export const choicesOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Net");

  alice.put("battlefield", "Grizzly Bears").destroy();
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolve();
  game.resolve();
  alice.choose(true);
  expect(alice.life, "Alice pays for the copy of Soul Net's trigger, and gains 1 life").toBe(21);
  game.resolve();
  alice.choose(false);
  expect(alice.life, "The original asks again, and she declines").toBe(21);
});

export const entersTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Altar of the Brood");
  alice.put("graveyard", "Virtue of Knowledge");
  alice.put("graveyard", "Ichor Wellspring");

  alice.cast(alice.put("hand", "Open the Vaults"));
  game.resolveAll();
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "The Wellspring enters with the Virtue, and draws two cards").toHaveLength(2);
  expect(bob.cards("graveyard"), "The Altar triggers twice for each, the Virtue included").toHaveLength(4);
});

export const linked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("hand", "Grizzly Bears");
  const giant = bob.put("hand", "Hill Giant");

  const sculler = alice.put("battlefield", "Tidehollow Sculler", { asEffect: true });
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolveAll();
  game.chooseFreely();
  expect([bears.zone, giant.zone], "The Sculler's ability and its copy exile two cards").toEqual(["exile", "exile"]);
  sculler.destroy();
  game.resolveAll();
  expect([bears.zone, giant.zone], "Both return when it leaves").toEqual(["hand", "hand"]);
});

export const dividedCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  const gearhulk = alice.put("battlefield", "Verdurous Gearhulk", { asEffect: true });
  alice.choose([bears, giant]);
  alice.choose([
    [bears, 3],
    [giant, 1],
  ]);
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolve();
  alice.choose(gearhulk);
  alice.choose(giant);
  expect(game.stack[0]?.targets, "The copy has two targets, like the original").toEqual([gearhulk, giant]);
  game.resolve();
  expect([gearhulk.counters("+1/+1"), giant.counters("+1/+1")], "They get three counters and one").toEqual([3, 1]);
});

export const dividedDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const wurm = bob.put("battlefield", "Craw Wurm");

  alice.put("battlefield", "Inferno Titan", { asEffect: true });
  alice.choose([bob, giant]);
  alice.choose([
    [bob, 2],
    [giant, 1],
  ]);
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolve();
  alice.choose(wurm);
  alice.choose(giant);
  game.resolve();
  expect([wurm.damage, giant.damage], "The copy deals 2 to its new target, and 1 to the other").toEqual([2, 1]);
});

export const sameMode = scenario(({ game, alice }) => {
  game.supplyMana();

  alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(2);
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolveAll();
  expect([game.question, alice.life], "The copy of the Knight's trigger gains 4 life too, with no new choice").toEqual([
    undefined,
    28,
  ]);
});

export const sameSacrifice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const altar = alice.put("battlefield", "Altar of Dementia");
  const giant = alice.put("battlefield", "Hill Giant");
  const wurm = alice.put("battlefield", "Craw Wurm");

  alice.activate(altar, { targets: [bob] });
  alice.choose(giant);
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.cards("graveyard"), "The copy mills three more, for the same Giant").toHaveLength(6);
  expect([wurm.zone, game.question], "Alice can't sacrifice the Wurm for it").toEqual(["battlefield", undefined]);
});

export const eachAddsOne = scenario(({ game, alice }) => {
  const virtue = alice.put("battlefield", "Virtue of Knowledge");

  virtue.duplicate();
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With two, the Visionary triggers three times").toHaveLength(3);
  game.resolveAll();
  virtue.duplicate();
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With three, it triggers four times").toHaveLength(4);
  game.resolveAll();
  virtue.duplicate();
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With four, it triggers five times").toHaveLength(5);
});

export const teammate = scenario(
  ({ game, alice, bob }) => {
    alice.put("battlefield", "Virtue of Knowledge");

    bob.put("battlefield", "Elvish Visionary", { asEffect: true });
    expect(game.stack, "Bob's Visionary triggers once").toHaveLength(1);
    game.resolveAll();
    alice.put("battlefield", "Elvish Visionary", { asEffect: true });
    expect(game.stack, "Alice's triggers twice").toHaveLength(2);
  },
  { format: "two-headed giant" },
);

export const noExtraCounters = scenario(({ game, alice }) => {
  alice.put("battlefield", "Virtue of Knowledge");
  alice.put("battlefield", "Soul Warden");

  const worker = alice.put("battlefield", "Arcbound Worker", { asEffect: true });
  game.resolveAll();
  expect(worker.counters("+1/+1"), "The Worker enters with just one counter").toBe(1);
  expect(alice.life, "Soul Warden's trigger, by contrast, happens twice").toBe(22);
});

export const sameSource = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  alice.put("battlefield", "Lifelink", { attachedTo: sorcerer });

  alice.activate(sorcerer, { targets: [bob] });
  alice.cast(alice.put("hand", "Virtue of Knowledge"), { face: "Vantress Visions" });
  game.resolveAll();
  alice.choose(bob);
  expect([bob.life, alice.life], "The Sorcerer deals the copy's damage too, so its lifelink gains 2 in all").toEqual([
    18, 22,
  ]);
});

export const ownAndOthers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Virtue of Knowledge");
  alice.put("battlefield", "Soul Warden");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "The Visionary's own ability draws two cards").toHaveLength(2);
  expect(alice.life, "Soul Warden gains 2 life").toBe(22);
  alice.put("battlefield", "Flayer Husk", { asEffect: true });
  expect(game.stack, "Living weapon, a keyword, triggers twice").toHaveLength(2);
});

export const separateModes = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Virtue of Knowledge");
  const ring = bob.put("battlefield", "Sol Ring");

  const knight = alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(0);
  alice.choose(1);
  alice.choose(ring);
  game.resolveAll();
  expect([knight.counters("+1/+1"), ring.zone], "One trigger adds counters, and the other destroys Sol Ring").toEqual([
    2,
    "graveyard",
  ]);
});

export const separateOnResolution = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Virtue of Knowledge");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.put("battlefield", "Reclamation Sage", { asEffect: true });
  alice.choose(ring);
  alice.choose(anthem);
  expect(
    game.stack.map((item) => item.targets[0]),
    "The Sage's two triggers have different targets",
  ).toEqual([anthem, ring]);
  game.resolveAll();
  alice.choose(false);
  alice.choose(true);
  expect([anthem.zone, ring.zone], "Alice declines one as it resolves, and accepts the other").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
