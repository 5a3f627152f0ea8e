title: Planes
note: The engine plays none of this section.
