title: Shared Team Turns Option
note: The engine plays none of this section.
