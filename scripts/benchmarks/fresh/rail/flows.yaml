settings: {timezone: UTC, locale: en_GB, date_order: dmy}

faq:
  - questions: ["Is there wifi on board?", "Do the trains have internet?"]
    answer: Every carriage has free wifi.
  - questions: ["Can I bring my dog?", "Are pets allowed?"]
    answer: Pets travel free on a lead or in a carrier.
  - questions: ["Do I need to print my ticket?", "Can I show the ticket on my phone?"]
    answer: The barcode on your phone is enough.
  - questions: ["Does smartcard credit expire?", "How long does my credit last?"]
    answer: Credit never expires.

flows:
  buy_ticket:
    description: Buy a ticket
    examples:
      - I want to buy a ticket
      - a train from [Leeds](origin) to [London](destination) on [Friday](day)
      - get me to [Bristol](destination) [tomorrow](day)
      - tickets for [2](passengers) people
      - book a train
    slots:
      origin: {type: city, ask: "Where are you leaving from?", description: departure city}
      destination: {type: city, ask: "Where are you going?", description: arrival city}
      day: {type: date, min: today, ask: "On which day?", description: day of travel}
      train: {type: choice, from: trains, ask: "Which train would you like?"}
      passengers: {type: integer, min: 1, max: 16, ask: "How many passengers?", description: number of passengers}
      flexible: {type: boolean, ask: "Make it flexible for £8 more?", description: flexible fare}
    steps:
      - collect: origin
      - collect: destination
      - collect: day
      - action: list_trains
      - collect: train
      - collect: passengers
      - collect: flexible
      - confirm: "{origin} to {destination} on {day}, {train.label}, for {passengers} (flexible: {flexible}). Shall I buy it?"
      - {action: buy_ticket, risk: high}
      - say: "Bought. Your reference is {reference}."

  cancel_ticket:
    description: Cancel a ticket
    examples:
      - cancel my ticket
      - cancel ticket [RT50012](reference)
      - refund my train ticket
      - I am not travelling any more
    slots:
      reference: {type: pattern, regex: 'RT\d{5}', ask: "What is the ticket reference?"}
    steps:
      - collect: reference
      - confirm: "Cancel and refund ticket {reference}?"
        else: [{say: Your ticket is still valid.}]
      - {action: cancel_ticket, risk: high}
      - say: "Ticket {reference} is cancelled."

  season_price:
    description: Check a season pass price
    examples:
      - what does a season pass cost
      - how much is a [monthly](period) pass from [Reading](city)
      - price of an [annual](period) pass
      - commuter pass prices
    slots:
      city: {type: city, ask: "From which town do you commute?"}
      period:
        type: enum
        values: {weekly: [], monthly: [], quarterly: [], annual: [yearly]}
        ask: "Weekly, monthly, quarterly or annual?"
    steps:
      - collect: city
      - collect: period
      - action: get_season_price
      - say: "The {period} pass from {city} is {price}."

  book_assistance:
    description: Request station assistance
    examples:
      - I need assistance at the station
      - I need a [ramp](aids) on [Monday](day) at [9am](time)
      - help getting on board
      - arrange a [wheelchair](aids) for a passenger
    slots:
      aids:
        type: enum
        many: true
        values: {ramp: [], wheelchair: [], porter: [luggage help], sighted guide: [], buggy: []}
        ask: "What is needed: ramp, wheelchair, porter, sighted guide or buggy?"
        label: help needed
      day: {type: date, min: today, ask: "For which day?", description: day of the assistance}
      time: {type: time, min: "06:00", max: "23:00", ask: "What time should staff be there?", description: meeting time}
      traveller: {type: person, ask: "Who should they look for?", description: traveller's name}
    steps:
      - collect: aids
      - collect: day
      - collect: time
      - collect: traveller
      - confirm: "{aids} for {traveller} on {day} at {time}. Shall I request it?"
      - {action: book_assistance, risk: medium}
      - say: Staff will be at the main entrance.

  reserve_parking:
    description: Reserve station parking
    examples:
      - I need parking
      - park at the station for [3](days) days
      - reserve a parking space from [Thursday](start)
      - somewhere to leave my car
    slots:
      start: {type: date, min: today, ask: "From which day?", description: first day of parking, label: first day}
      days: {type: integer, min: 1, max: 30, ask: "For how many days?", description: length of the stay in days}
      car_park: {type: choice, from: car_parks, ask: "Which car park?"}
    steps:
      - collect: start
      - collect: days
      - action: list_car_parks
      - collect: car_park
      - confirm: "{car_park.label}, from {start} for {days} days. Shall I reserve it?"
      - {action: reserve_parking, risk: medium}
      - say: "Reserved. The barrier code is {code}."

  claim_delay:
    description: Claim delay compensation
    examples:
      - I want to claim for a delay
      - compensation for a train [40](minutes) minutes late
      - delay repay
      - claim for a late train
    slots:
      minutes: {type: integer, min: 1, max: 600, ask: "How many minutes late was it?", description: delay in minutes}
    steps:
      - collect: minutes
      - confirm: "Send a claim for a delay of {minutes} minutes?"
      - {action: claim_delay, risk: medium}
      - say: "Sent. Your claim number is {claim}."

  top_up:
    description: Top up your smartcard
    examples:
      - top up my smartcard
      - put [£20](amount) on my smartcard
      - add travel credit
      - load money on my card
    slots:
      amount: {type: money, currency: GBP, min: 5, max: 200, ask: "You have £7 left. How much shall I add?"}
    steps:
      - collect: amount
      - confirm: "Add {amount} from your bank card?"
      - {action: top_up, risk: high}
      - say: "Added {amount}. Receipt {receipt}."
