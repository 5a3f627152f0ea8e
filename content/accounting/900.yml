title: General
note: The engine plays none of this section.
