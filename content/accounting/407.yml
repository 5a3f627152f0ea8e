title: Ante
nothing to show:
  407.1: This is about where playing for ante is allowed.
absent:
  407.2, 407.3, 407.4: No game is played for ante, and cards that mention it are refused.
