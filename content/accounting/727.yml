title: The Initiative
note: The engine plays none of this section.
