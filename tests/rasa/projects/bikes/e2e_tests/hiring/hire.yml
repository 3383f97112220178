fixtures:
  - signed_in: [{member: true}]
stub_custom_actions:
  action_check_stock:
    events: [{event: slot, name: in-stock, value: true}]
  validate_hire_bike_date: {events: []}
  hires at the members' rate::action_hire:
    events: [{event: slot, name: ticket, value: T1}]
    responses: [{text: Enjoy the ride.}]
test_cases:
  - test_case: hires at the members' rate
    fixtures: [signed_in]
    steps:
      - user: can I rent a cargo bike
      - slot_was_set: [{hire_bike_kind: cargo}]
      - utter: utter_ask_hire_bike_count
      - user: "2"
      - user: tomorrow
        assertions:
          - slot_was_set: [{name: hire_bike_count, value: "2"}]
          - bot_uttered: {text_matches: members' rate}
          - generative_response_is_relevant: {threshold: 0.9}
      - user: /SetSlots(hire_bike_confirmation=True)
        assertions:
          - action_executed: action_hire
          - bot_uttered: {utter_name: utter_ticket}
          - bot_uttered: {utter_name: utter_can_do_something_else}
          - flow_completed: {flow_id: hire_bike}
  - test_case: expects the wrong question
    steps:
      - user: can I rent a cargo bike
      - utter: utter_ask_hire_bike_date
