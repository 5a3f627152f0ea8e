title: Schemes
note: The engine plays none of this section.
