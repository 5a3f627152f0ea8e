title: Information Below the Text Box
note: The engine plays none of this section.
