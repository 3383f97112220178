settings: {timezone: UTC, locale: en_GB, date_order: dmy}

faq:
  - questions: ["Is there an exit fee?", "What does it cost to leave?"]
    answer: None of our tariffs has an exit fee.
  - questions: ["What do I do in a power cut?", "Who do I call if the power is off?"]
    answer: Ring the network helpline, free, at any hour.
  - questions: ["Do engineers carry ID?", "How will I know it is your engineer?"]
    answer: Every engineer wears a photo badge.
  - questions: ["How long does a payment take to show?", "When will my balance update?"]
    answer: Payments show on your account by the next morning.

flows:
  book_engineer:
    description: Book an engineer visit
    examples:
      - I need an engineer
      - send someone to look at my [boiler](appliance) on [Friday](day)
      - my [meter](appliance) is faulty
      - book a repair visit
      - can someone come out
    slots:
      appliance:
        type: enum
        values: {boiler: [], meter: [], heat pump: [], solar panels: [PV]}
        ask: "What needs looking at: boiler, meter, heat pump or solar panels?"
      day: {type: date, min: today, ask: "Which day should they come?", description: day of the visit}
      window: {type: choice, from: windows, ask: "Which arrival time would you like?", label: arrival time}
      call_ahead: {type: boolean, ask: "Should the engineer ring before setting off?", description: phone call before the visit}
      contact: {type: person, ask: "Who will be at home?", description: person at home}
    steps:
      - collect: appliance
      - collect: day
      - action: list_windows
      - collect: window
      - collect: call_ahead
      - collect: contact
      - confirm: "A visit for the {appliance} on {day}, {window.label}, meeting {contact} (ring first: {call_ahead}). Shall I book it?"
      - {action: book_engineer, risk: high}
      - say: "Booked. The visit number is {visit}."

  cancel_engineer:
    description: Cancel an engineer visit
    examples:
      - cancel my engineer
      - cancel visit [EN3001](visit)
      - I no longer need the appointment
      - call off the repair
    slots:
      visit: {type: pattern, regex: 'EN\d{4}', ask: "What is the visit number?", label: visit number}
    steps:
      - collect: visit
      - confirm: "Cancel visit {visit}?"
        else: [{say: The engineer is still coming.}]
      - {action: cancel_engineer, risk: high}
      - say: "Visit {visit} is cancelled."

  check_usage:
    description: Check your usage
    examples:
      - show my usage
      - how much [gas](fuel) did I use in [winter](season)
      - my [electricity](fuel) consumption
      - how much energy have I used
    slots:
      fuel:
        type: enum
        values: {gas: [], electricity: [electric, power]}
        ask: "Gas or electricity?"
      season:
        type: enum
        values: {spring: [], summer: [], autumn: [], winter: []}
        ask: "For which season?"
    steps:
      - collect: fuel
      - collect: season
      - action: get_usage
      - say: "Last {season} you used {used} of {fuel}."

  switch_tariff:
    description: Switch tariff
    examples:
      - I want to switch tariff
      - move me to a different plan
      - change my tariff from [1 April](start)
      - I want a better deal
    slots:
      tariff: {type: choice, from: tariffs, ask: "Which tariff would you like?"}
      occupants: {type: integer, min: 1, max: 15, ask: "How many people live in the home?", description: number of people in the home}
      start: {type: date, min: today, ask: "From which date?", description: start of the new tariff, label: start date}
    steps:
      - action: list_tariffs
      - collect: tariff
      - collect: occupants
      - collect: start
      - confirm: "{tariff.label}, for a home of {occupants}, from {start}. Shall I switch you?"
      - {action: switch_tariff, risk: high}
      - say: "Switched. Your agreement is {agreement}."

  order_kit:
    description: Order free energy-saving kit
    examples:
      - I want the free energy-saving kit
      - send me some [LED bulbs](kit)
      - can I have a [smart plug](kit)
      - order [radiator foil](kit)
    slots:
      kit:
        type: enum
        many: true
        values: {LED bulbs: [light bulbs], draught strips: [draught excluder], radiator foil: [], smart plug: [], shower timer: []}
        ask: "Which items would you like?"
    steps:
      - collect: kit
      - confirm: "Post {kit} to your home?"
      - {action: order_kit, risk: medium}
      - say: Your kit is in the post.

  holiday_mode:
    description: Put your heating in holiday mode
    examples:
      - set holiday mode
      - turn the heating down for [10](days) days from [Saturday](start)
      - put my thermostat on away
      - keep the heating low while I am away
    slots:
      start: {type: date, min: today, ask: "Which day do you leave?", description: first day away, label: leaving day}
      days: {type: integer, min: 1, max: 90, ask: "For how many days?", description: days away}
      time: {type: time, ask: "What time should the heating come back on, on your last day?", description: time the heating restarts}
    steps:
      - collect: start
      - collect: days
      - collect: time
      - confirm: "Heating low from {start} for {days} days, back on at {time}. Shall I set it?"
      - {action: holiday_mode, risk: medium}
      - say: Holiday mode is set.

  pay_bill:
    description: Pay your bill
    examples:
      - I want to pay my bill
      - pay [£75](amount) towards my bill
      - clear my balance
      - make a card payment
    slots:
      amount: {type: money, currency: GBP, min: 1, max: 1000, ask: "You owe £218. How much would you like to pay?"}
    steps:
      - collect: amount
      - confirm: "Pay {amount} with your saved card?"
      - {action: pay_bill, risk: high}
      - say: "Paid {amount}. Receipt {receipt}."
