version: "2.0"
nlu:
  - intent: greet
    examples: |
      - hello
  - intent: book
    examples: |
      - my [kitten]{"entity": "pet", "value": "cat"} needs to see the vet
      - book a visit for [Ida](name)
  - intent: hours
    examples: |
      - when do you open
  - intent: feedback
    examples:
      - text: I have some feedback
  - intent: price
    examples: |
      - what does a [vaccine](treatment) cost
  - intent: faq/parking
    examples: |
      - where can I park
  - lookup: name
    examples: |
      - Ida
