flows:
  hire_bike:
    name: hire a bike
    description: This flow lets users hire their bikes for a day.
    nlu_trigger: [{intent: want_bike}]
    steps:
      - id: kind
        collect: hire_bike_kind
      - collect: hire_bike_count
        rejections:
          - {if: slots.hire_bike_count > "6", utter: utter_too_many}
      - collect: hire_bike_date
      - action: action_check_stock
        next:
          - if: slots.in-stock is not true
            then:
              - action: utter_sold_out
              - set_slots: [{hire_bike_kind: null}]
                next: kind
          - else: agree
      - id: agree
        collect: hire_bike_confirmation
        ask_before_filling: true
        next:
          - if: slots.hire_bike_confirmation
            then:
              - action: action_hire
              - action: utter_ticket
                next: END
          - else:
              - action: utter_not_hired
                next: END
  join:
    description: Sign in as a member
    steps:
      - call: read_card
      - action: action_sign_in
        next:
          - if: slots.member_code matches "^VIP"
            then: [{action: action_restart, next: END}]
          - else: [{link: lounge}]
  read_card:
    if: false
    description: Read a membership card
    steps:
      - collect: member_code
  lounge:
    if: slots.member
    description: Find the members' lounge
    steps:
      - action: utter_members_lounge
  pattern_correction:
    description: Ask before a change
    steps:
      - collect: confirm_change
      - action: action_correct_flow_slot
