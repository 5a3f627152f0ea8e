title: Conspiracies
note: The engine plays none of this section.
