title: Text Box
note: Ability words have no effect; reminder text is ignored.
