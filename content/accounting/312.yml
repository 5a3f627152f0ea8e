title: Phenomena
note: The engine plays none of this section.
