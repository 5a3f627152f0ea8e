title: Beginning Phase
