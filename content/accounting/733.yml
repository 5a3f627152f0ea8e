title: Taking Shortcuts
note: The engine plays none of this section.
