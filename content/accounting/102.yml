title: Players
