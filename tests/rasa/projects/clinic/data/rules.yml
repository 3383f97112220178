version: "2.0"
rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: price
    steps: [{intent: price}, {action: action_price}]
  - rule: start the form
    steps: [{intent: book}, {action: visit_form}, {active_loop: visit_form}]
  - rule: submit the form
    condition: [{active_loop: visit_form}]
    steps:
      - action: visit_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_triage
