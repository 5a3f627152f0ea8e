title: Two-Headed Giant Variant
note: The engine plays none of this section.
