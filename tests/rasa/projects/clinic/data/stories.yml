version: "2.0"
stories:
  - story: urgent, with a question on the way
    steps:
      - intent: book
      - action: visit_form
      - active_loop: visit_form
      - intent: hours
      - action: utter_hours
      - action: visit_form
      - active_loop: null
      - action: action_triage
      - slot_was_set: [{urgent: true}]
      - action: utter_come_now
  - story: not urgent
    steps:
      - intent: book
      - action: visit_form
      - active_loop: visit_form
      - active_loop: null
      - action: action_triage
      - slot_was_set: [{urgent: false}]
      - action: utter_come_later
      - action: action_forget
  - story: gives up
    steps:
      - intent: book
      - action: visit_form
      - active_loop: visit_form
      - intent: stop
      - action: action_deactivate_loop
  - story: feedback
    steps: [{intent: feedback}, {action: utter_were_you_happy}, {checkpoint: asked}]
  - story: happy
    steps:
      - checkpoint: asked
      - intent: affirm
      - action: utter_ask_score
      - intent: inform
      - action: utter_thanks_for_score
  - story: unhappy
    steps: [{checkpoint: asked}, {or: [{intent: deny}]}, {action: utter_sorry}]
