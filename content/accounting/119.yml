title: Life
