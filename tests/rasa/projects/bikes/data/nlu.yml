nlu:
  - intent: want_bike
    examples: |
      - can I rent a [cargo](hire_bike_kind) bike
      - I need wheels for [the weekend](period)
  - synonym: cargo
    examples: |
      - box bike
