name: The engine got this wrong
description: A playground shows a result that the rules don't give.
title: "The engine got this wrong: "
labels: [engine]
body:
  - type: textarea
    id: link
    attributes:
      label: Link to the playground
      description: The playground fills this in. Its "Share" button gives the same link.
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What should happen?
      description: Name the first step that is wrong, and say what the rules do instead.
    validations:
      required: true
  - type: input
    id: source
    attributes:
      label: The rule or ruling that says so
      description: A rule's number, or a link to an official ruling, if you know one.
      placeholder: 613.8a
