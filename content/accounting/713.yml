title: Meld Cards
note: The engine plays none of this section.
