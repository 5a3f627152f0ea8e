title: Substitute Cards
note: The engine plays none of this section.
