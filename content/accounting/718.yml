title: Attraction Cards
note: The engine plays none of this section.
