version: "3.1"
slots:
  hire_bike_kind: {type: categorical, values: [road, cargo]}
  hire_bike_count: {type: text}
  hire_bike_date: {type: text}
  hire_bike_confirmation: {type: bool}
  in-stock: {type: bool}
  ticket: {type: text}
responses:
  utter_ask_hire_bike_kind:
    - text: Which kind?
      buttons:
        - {title: Racer, payload: /SetSlots(hire_bike_kind=road)}
        - {title: Cargo, payload: cargo}
  utter_ask_hire_bike_count: [{text: "How many?"}]
  utter_ask_hire_bike_date: [{text: "For when?"}]
  utter_too_many: [{text: Six at most.}]
  utter_sold_out: [{text: "We have no {hire_bike_kind} bikes then."}]
  utter_ask_hire_bike_confirmation:
    - condition: [{type: slot, name: member, value: true}]
      text: Hire {hire_bike_count} at the members' rate?
    - text: Hire {hire_bike_count}?
  utter_ticket: [{text: "Your ticket is {ticket} {{keep it}}."}]
  utter_not_hired: [{text: Another time.}]
  utter_closed: [{text: "We are closed on {day}s."}]
actions: [action_check_stock, action_hire, validate_hire_bike_date]
