title: Commander staples
description: Rhystic Study, Teferi's Protection, Thassa's Oracle and the other cards that Commander tables argue about.
order: 152
