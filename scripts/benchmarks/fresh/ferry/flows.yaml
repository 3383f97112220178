settings: {timezone: UTC, locale: en_GB, date_order: dmy}
faq:
  - questions: ["When does check-in close?", "How early should I get to the terminal?", "What time do I need to be at the port?"]
    answer: Check-in closes 30 minutes before departure.
  - questions: ["Is there food on board?", "Does the boat have a cafe?", "Can I buy a drink on the ferry?"]
    answer: Every ship has a cafe with hot food and drinks.
  - questions: ["Is the ferry wheelchair accessible?", "Is there a lift on board?", "Do you help disabled passengers?"]
    answer: All our ships have ramps and a lift to every deck.
  - questions: ["How much luggage can I bring?", "Is there a baggage limit?", "Do suitcases cost extra?"]
    answer: Each passenger may bring two bags free of charge.
  - questions: ["Is there wifi on the ship?", "Can I get internet on board?"]
    answer: Wifi is free in the passenger lounge.
flows:
  book_crossing:
    description: Book a ferry crossing
    examples:
      - I want to book a crossing
      - I need ferry tickets
      - get me on a boat to [Mull](island) on [Saturday](day)
      - tickets for [three](passengers) to [Islay](island)
      - can I reserve seats on the ferry [tomorrow](day)
      - we would like to sail to [Arran](island)
    slots:
      island: {type: enum, values: [Arran, Mull, Islay, Bute], ask: "Which island are you sailing to?"}
      day: {type: date, min: today, max: in 300 days, ask: "What day do you want to travel?", description: day of travel}
      passengers: {type: integer, min: 1, max: 12, ask: "How many passengers?", description: number of passengers}
      sailing: {type: choice, from: sailings, ask: "Which sailing would you like?"}
      dog: {type: boolean, ask: "Are you bringing a dog?", why: We keep seats in the pet lounge for dog owners.}
    steps:
      - collect: island
      - collect: day
      - collect: passengers
      - action: list_sailings
      - collect: sailing
      - collect: dog
      - confirm: "{passengers} to {island} on {day}, sailing {sailing.label}. Dog: {dog}. Shall I book it?"
      - {action: book_crossing, risk: high}
      - say: Your crossing is booked, reference {reference}.
  cancel_crossing:
    description: Cancel a ferry booking
    undoes: book_crossing
    examples:
      - cancel my ferry booking
      - I need to cancel my tickets
      - please call off my crossing
      - we can no longer travel, cancel the trip
      - remove my reservation on the boat
    slots:
      booking: {type: choice, from: bookings, ask: "Which booking do you want to cancel?"}
    steps:
      - action: list_bookings
      - collect: booking
      - confirm: Cancel {booking.label}?
        else: [{say: Your booking stands.}]
      - {action: cancel_crossing, risk: high}
      - say: That booking has been cancelled and refunded.
  service_status:
    description: Check whether ferries are running
    examples:
      - are the ferries running
      - check the service status
      - any disruption to [Bute](island) [today](day)
      - is the [Mull](island) boat delayed
      - will the weather stop sailings [tomorrow](day)
    slots:
      island: {type: enum, values: [Arran, Mull, Islay, Bute], ask: "For which island?"}
      day: {type: date, min: today, ask: "For which day?"}
    steps:
      - collect: island
      - collect: day
      - action: get_status
      - say: "Sailings to {island} on {day}: {status}."
  book_parking:
    description: Pay for parking at the port
    examples:
      - I need parking at the port
      - reserve a space in the terminal car park
      - park my car for [five](days) days from [Monday](first_day)
      - pay for harbour parking
      - I want to leave my car at the terminal
    slots:
      first_day: {type: date, min: today, ask: "From which day do you need the space?", label: first day}
      days: {type: integer, unit: days, min: 1, max: 60, ask: "For how many days?"}
      plate: {type: pattern, regex: '[A-Z]{2}\d{2} ?[A-Z]{3}', ask: "What is the car's registration?", label: registration}
    steps:
      - collect: first_day
      - collect: days
      - collect: plate
      - confirm: Parking for {plate} from {first_day} for {days} days. Shall I charge it?
      - {action: book_parking, risk: medium}
      - say: Your parking is paid.
  top_up_card:
    description: Top up an Islander travel card
    examples:
      - top up my travel card
      - add [£20](amount) to my Islander card
      - I want to put credit on my card
      - load money onto my travel pass
    slots:
      card: {type: pattern, regex: '\d{8}', sensitive: true, ask: "What is the 8-digit card number?", label: card number}
      amount: {type: money, currency: GBP, min: 5, max: 300, ask: "How much would you like to add?"}
    steps:
      - collect: card
      - action: get_card
      - say: The card has £{credit} on it.
      - collect: amount
      - confirm: Add {amount} to your card?
      - {action: top_up_card, risk: high}
      - say: Your card is topped up.
  send_parcel:
    description: Send a parcel to an island as freight
    examples:
      - I want to send a parcel
      - ship a box to [Arran](island)
      - book freight for a [12](weight) kg package
      - can you carry a package over for me
    slots:
      island: {type: enum, values: [Arran, Mull, Islay, Bute], ask: "Which island is the parcel for?"}
      weight: {type: number, unit: kg, min: 0.1, max: 100, ask: "What does it weigh, in kg?"}
      recipient: {type: person, ask: "Who will collect it?"}
    steps:
      - collect: island
      - collect: weight
      - collect: recipient
      - confirm: Send {weight} kg to {recipient} on {island}?
      - {action: send_parcel, risk: medium}
      - say: Bring the parcel to the freight shed before noon.
