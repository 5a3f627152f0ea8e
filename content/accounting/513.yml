title: End Step
nothing to show:
  513.1a: It explains old printed wording, and the engine reads Oracle text.
