stories:
  - story: starts a booking
    steps:
      - user: |
          my [kitten](pet) needs to see the vet
        intent: book
      - action: visit_form
      - active_loop: visit_form
      - slot_was_set: [{pet: cat}]
      - intent: hours
      - action: utter_hours
