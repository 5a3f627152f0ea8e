title: General
