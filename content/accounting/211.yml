title: Hand Modifier
note: The engine plays none of this section.
