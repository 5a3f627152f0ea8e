title: Attack Multiple Players Option
