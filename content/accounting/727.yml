title: The Initiative
