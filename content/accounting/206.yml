title: Expansion Symbol
note: The engine plays none of this section.
