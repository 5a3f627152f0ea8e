title: Combat Phase
note: No reselecting what a creature attacks.
