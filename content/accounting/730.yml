title: Subgames
note: The engine plays none of this section.
