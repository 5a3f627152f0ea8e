title: Life Modifier
note: The engine plays none of this section.
