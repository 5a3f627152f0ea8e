/** Tournament documents for a game of tiddlywinks, laid out as Wizards lays out the real ones. */
import { inventedPdf } from "./invented-pdf.ts";

/** The text of a Tournament Rules, as it comes out of a PDF. */
export const RULES_TEXT = `
1

MAGIC: THE GATHERING® TOURNAMENT RULES
Effective March 3, 2031

Introduction .................................. 2
1.  Winks ..................................... 2
1.1  Order of Play ............................ 2
1.2  Mats ..................................... 3
2.  Pots ...................................... 3
2.1  Banned Squidgers ......................... 3
Appendix A—Clocks ............................. 4
 2

 Introduction

These rules are for people who flick small discs into a cup, whether they do so at a well-
lit table or in the dark. Ties are broken as Appendix A says (see https://example.test/ties).

1.  Winks

1.1  Order of Play

Players go in this order, which section 1.2 may change for a mat that has a crease in it:

1.  Blue
2.  Green
3.  Red

Whoever is 4
th in that order must wait until every wink has come to rest, and may not lean on the table or

 3

 breathe on the mat while waiting.

1.2  Mats

•
A mat is felt, and is long enough for a wink to fly from either end of it to the pot without
touching down.
•  A player’s score on a creased mat is:

•  Creases are ironed out between rounds. Click here for the list.

2.  Pots

2.1  Banned Squidgers

The following cards are banned at the pot:

•  Mossy Tiddler
•  Any squidger with teeth
 4

 Appendix A—Clocks

Winks
Left  Time to Flick  Warning
Bell

6  30 seconds  Yes

1, when it is
squopped  5 seconds  No

A referee may stop the clock for as long as it takes to find a wink that has left the room.

All trademarks belong to whoever flicked them first.
`;

const heading = (title: string, penalty: string) =>
  ["Table", ["TR", ["TH", ["P", title]], ["TD", ["P", penalty]]]] as const;

/** An Infraction Procedure Guide. The heading of 1.2 comes after the text that it stands over. */
export function guidePdf({ date = "March 3, 2031", tagged = true } = {}): Buffer {
  return inventedPdf(
    [
      [
        ["H1", "MAGIC INFRACTION PROCEDURE GUIDE"],
        ["P", `Effective ${date}`],
        ["H1", "1. FLICKING ERRORS"],
        [
          "P",
          "With the exception of Loud Sighing, a second Warning for any flick that goes",
          "astray is upgraded to a Game Loss. See section 1.2 of the Magic Tournament Rules.",
        ],
        heading("1.1. Flicking Error — Wild Wink", "Warning"),
        ["H1", "Definition"],
        ["H1", "A wink leaves the mat and strikes a bystander, a lamp, or some other thing that"],
      ],
      [
        ["H1", "is not in the game."],
        ["H1", "Examples"],
        ["L", ["LI", ["Lbl", "A."], ["LBody", "It lands in the tea."]], ["LI", ["LBody", "B. It hits the cat."]]],
        ["Figure"],
        ["P", "Upgrade: If the lamp breaks, the penalty is a Match Loss."],
        ["P", "The same goes for a window."],
        ["H1", "Definition"],
        heading("1.2. Flicking Error — Loud Sighing", "Warning"),
        [
          "P",
          "A player sighs at a Wild Wink of an opponent’s, and should be reported at once",
          ["Link", "https://example.test/sighs", "here"],
          "by whoever hears it.",
        ],
        ["H1", "APPENDIX A — PENALTIES IN BRIEF"],
        [
          "Table",
          ["TR", ["TH", "Infraction"], ["TH", "Penalty"]],
          ["TR", ["TD", "Wild Wink"], ["TD", "Warning"]],
          ["TR", ["TD", "Loud Sighing"], ["TD", "Warning"]],
        ],
      ],
    ],
    { tagged },
  );
}

/** A Judging at Regular, which has no numbers. */
export function regularPdf(): Buffer {
  return inventedPdf([
    [
      ["P", "Judging at Regular Rules Enforcement Level (REL)"],
      ["P", "Updated March 4, 2031"],
      ["P", "Be kind to people who are new to winks."],
      ["H1", "Common Slips"],
      ["H2", "A player flicks a wink of the wrong color (one that isn’t theirs)"],
      ["P", "Put it back."],
    ],
  ]);
}
