title: End of Combat Step
