title: Main Phase
absent:
  505.5: Attractions are refused.
not counted:
  505.3: It belongs to Archenemy.
