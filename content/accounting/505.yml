title: Main Phase
not counted:
  505.3: It belongs to Archenemy.
