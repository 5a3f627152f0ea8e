title: Ante
note: The engine plays none of this section.
