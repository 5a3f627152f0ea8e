title: Beginning of Combat Step
