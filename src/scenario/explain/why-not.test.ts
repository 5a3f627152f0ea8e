import { describe, expect, test } from "vitest";
import { explained, invent } from "../testing/explained.ts";

/** The answers about the card named Subject, at the end of the game or after the step that `upTo` matches. */
function asked(question, script, upTo?) {
  const { steps, objects } = explained(script);
  const key = objects.find(({ name, kind }) => name.startsWith("Subject") && kind === "card").key;
  const step = upTo ? steps.findIndex(({ text }) => upTo.test(text)) + 1 : steps.length;
  const { whyNot } = explained(script, { whyNot: { key, step } });
  return whyNot[question].map(({ text, rule }) => `${text} ${rule}`).join("\n");
}

const subject = (text = "") => ["Subject", "Creature — Elf", text];
const BEAR = ["Bear", "Creature — Bear"];
const ENTERS = "When this creature enters, you gain 3 life.";
const MOURNS = "Whenever another creature you control dies, you gain 3 life.";

function cast({ game, alice }, card, ...targets) {
  alice.cast(invent(alice, "hand", card), targets.length > 0 ? { targets } : {});
  game.resolveAll();
}

describe("why didn't this trigger?", () => {
  test.each([
    ["it was placed", ({ alice }) => invent(alice, "battlefield", subject(ENTERS)), /placed during set-up.* 603\.6a$/],
    ["it did", (table) => cast(table, subject(ENTERS)), /^This did trigger, once this turn/],
    ["it has no such ability", (table) => cast(table, subject("This creature enters tapped.")), /603\.1\n.*614\.1$/],
    ["it is in a hand", ({ alice }) => invent(alice, "hand", subject(MOURNS)), /in Alice's hand.* 113\.6$/],
    [
      "it is face down",
      ({ alice }) => invent(alice, "battlefield", subject(MOURNS), { faceDown: true }),
      /face down.* 708\.2$/,
    ],
    [
      "it entered face down",
      ({ game, alice }) => {
        game.supplyMana();
        const card = invent(alice, "hand", subject(`${ENTERS}\nMorph {0}`));
        alice.cast(card, { using: "morph" });
        game.resolveAll();
        alice.turnFaceUp(card);
      },
      /face down when that happened.* 708\.2$/,
    ],
    [
      "its condition is false",
      (table) => cast(table, subject("When this creature enters, if you control an artifact, you gain 3 life.")),
      /because Alice controls no artifacts\. 603\.4$/,
    ],
    [
      "something forbids it",
      (table) => {
        invent(table.bob, "battlefield", ["Hush", "Artifact", "Creatures entering don't cause abilities to trigger."]);
        cast(table, subject(ENTERS));
      },
      /because of Hush\. 101\.2$/,
    ],
    [
      "it lost the ability",
      (table) => {
        invent(table.bob, "battlefield", ["Meekness", "Enchantment", "All creatures lose all abilities."]);
        cast(table, subject(ENTERS));
      },
      /lost this ability because of Meekness\. 613\.1f$/,
    ],
    [
      "it had lost the ability when it died",
      ({ alice, bob }) => {
        invent(bob, "battlefield", ["Meekness", "Enchantment", "All creatures lose all abilities."]);
        invent(alice, "battlefield", subject("When this creature dies, you gain 3 life.")).destroy();
      },
      /had lost the ability because of Meekness/,
    ],
    [
      "the wrong creature died",
      ({ alice, bob }) => {
        invent(alice, "battlefield", subject(MOURNS));
        invent(bob, "battlefield", BEAR).destroy();
      },
      /looks for another creature Alice controls, and Bear wasn't that/,
    ],
    [
      "the creature was exiled",
      ({ alice }) => {
        invent(alice, "battlefield", subject(MOURNS));
        invent(alice, "battlefield", BEAR).moveTo("exile", { asEffect: true });
      },
      /Bear left the battlefield but never went to a graveyard.* 700\.4$/,
    ],
    [
      "it arrived too late",
      (table) => {
        const late = invent(table.alice, "hand", subject(MOURNS));
        invent(table.alice, "battlefield", BEAR).destroy();
        table.alice.cast(late);
        table.game.resolveAll();
      },
      /wasn't yet where its ability works.* 603\.10$/,
    ],
    [
      "the game began after its step",
      ({ alice }) => invent(alice, "battlefield", subject("At the beginning of your upkeep, you gain 3 life.")),
      /set up after that.* 603\.2b$/,
    ],
    [
      "it was another player's step",
      ({ game, alice, bob }) => {
        invent(alice, "battlefield", subject("At the beginning of your upkeep, you gain 3 life."));
        game.advanceTo("draw", bob);
      },
      /watches only Alice, and that was Bob/,
    ],
    [
      "its delayed ability is waiting",
      (table) => cast(table, ["Subject", "Instant", "At the beginning of the next end step, you gain 3 life."]),
      /still waiting\. 603\.7$/,
    ],
  ])("%s", (_, script, answer) => {
    expect(asked("trigger", script)).toMatch(answer);
  });
});

describe("why didn't this die?", () => {
  const struck = (text, spell, options?) => (table) =>
    cast(table, ["Spell", "Instant", spell], invent(table.alice, "battlefield", subject(text), options));
  const [NICK, KILL] = ["Spell deals 1 damage to target creature.", "Destroy target creature."];

  test.each([
    ["too little damage", struck("", NICK), /only 1 damage.*toughness is 2\. 704\.5g$/],
    ["indestructible", struck("Indestructible", KILL), /indestructible.* 702\.12b/],
    ["a shield counter", struck("", KILL, { counters: { shield: 1 } }), /shield counter.*is destroyed.* 122\.1c$/],
    ["a finality counter", struck("", KILL, { counters: { finality: 1 } }), /didn't die\. 700\.4\n.*122\.1h$/],
    ["it did", struck("", KILL), /^Subject did die this turn/],
    ["it did, and came back", struck("Undying", KILL), /did die this turn\. It came back.* 400\.7/],
    ["nobody has checked yet", ({ alice }) => invent(alice, "battlefield", subject(), { damage: 2 }), /704\.3$/],
  ])("%s", (_, script, answer) => {
    expect(asked("die", script)).toMatch(answer);
  });

  test("damage that it would have dealt is no part of the answer", () => {
    const fogged = (table) => {
      table.alice.attack(invent(table.alice, "battlefield", subject()));
      cast(table, ["Mist", "Instant", "Prevent all combat damage that would be dealt this turn."]);
      table.game.advanceTo("end of combat");
    };
    expect(asked("die", fogged)).toMatch(/^Subject has no damage.* 704\.5g$/);
  });

  test("the answer is about the step that is asked about", () => {
    expect(asked("die", struck("", KILL), /^Alice casts Spell/)).toMatch(/no damage/);
  });
});
