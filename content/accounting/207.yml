title: Text Box
note: Ability words have no effect; reminder text is ignored.
not counted:
  207.4: This belongs to a variant or option that the engine doesn’t play.
