format: 1
title: Copies of double-faced cards have both faces
since: "2023"
summary: >-
  A token that copied a double-faced card used to have only the face that it copied, so it couldn't transform. A token
  that is created as a copy of a double-faced card or permanent now has both faces, and so does a copy of a
  double-faced permanent spell.
rulings:
  - ruling: uhp125twbx
    card: Back from the Brink
    rule: "707.8a"
    note: >-
      The token now has both faces of the exiled card. It enters with its front face up, and it can transform.
  - ruling: nuxd9zn9qx
    card: Enduring Angel // Angelic Enforcer
    rule: "707.8a"
    note: >-
      A token that was created as a copy of Enduring Angel now has both faces, so it does transform and you don't
      lose. A single-faced permanent that became a copy still can't transform.
  - ruling: a49nc3fzya
    card: Lunarch Veteran // Luminous Phantom
    rule: "707.10g"
    note: >-
      A copy of a spell cast with disturb now has both faces. It becomes a double-faced token that enters with its
      back face up.
