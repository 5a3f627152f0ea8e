title: Vanguards
note: The engine plays none of this section.
