settings: {timezone: UTC, locale: en_GB, date_order: dmy}

faq:
  - questions: ["Do I need a printer?", "Do I have to print a label?"]
    answer: The driver brings the label.
  - questions: ["What can't I send?", "Which items are prohibited?"]
    answer: We do not carry aerosols, cash or loose batteries.
  - questions: ["Are parcels insured?", "What if it gets damaged?"]
    answer: Every parcel is covered up to one hundred pounds.
  - questions: ["Is paying here secure?", "Is my card safe?"]
    answer: Card details are encrypted and never stored.

flows:
  book_collection:
    description: Book a collection
    examples:
      - I want to send a parcel
      - collect a parcel for [Leeds](destination) on [Monday](day)
      - ship a [5](weight) kg box
      - book a courier
      - I need something picked up and posted
    slots:
      destination: {type: city, ask: "Which town or city is it going to?", description: destination city}
      weight: {type: number, min: 0.1, max: 30, ask: "What does it weigh, in kg?", description: weight in kg}
      day: {type: date, min: today, ask: "Which day shall we collect it?", description: collection day}
      service: {type: choice, from: services, ask: "Which service would you like?"}
      signature: {type: boolean, ask: "Should we get a signature, for £2?", description: signature on delivery}
      recipient: {type: person, ask: "Who is it addressed to?", description: recipient's name}
    steps:
      - collect: destination
      - collect: weight
      - collect: day
      - action: list_services
      - collect: service
      - collect: signature
      - collect: recipient
      - confirm: "{weight} kg to {recipient} in {destination}, collected on {day}, by {service.label} (signature: {signature}). Shall I book it?"
      - {action: book_collection, risk: high}
      - say: "Booked. Your collection number is {reference}."

  cancel_collection:
    description: Cancel a collection
    examples:
      - cancel my collection
      - cancel collection [PC70015](reference)
      - call off the courier
      - I am not sending the parcel any more
    slots:
      reference: {type: pattern, regex: 'PC\d{5}', ask: "What is the collection number?", label: collection number}
    steps:
      - collect: reference
      - confirm: "Cancel collection {reference}?"
        else: [{say: The driver will still come.}]
      - {action: cancel_collection, risk: high}
      - say: "Collection {reference} is cancelled."

  postage_quote:
    description: Get a postage quote
    examples:
      - what does postage cost
      - how much is a [medium](size) parcel to [Paris](city)
      - price for a [large](size) parcel
      - shipping rates
    slots:
      city: {type: city, ask: "To which city?"}
      size:
        type: enum
        values: {letter: [envelope], small: [], medium: [], large: [big]}
        ask: "Letter, small, medium or large?"
    steps:
      - collect: city
      - collect: size
      - action: get_quote
      - say: "The {size} rate to {city} is {price}."

  redeliver:
    description: Arrange a redelivery
    examples:
      - I missed a delivery
      - redeliver on [Friday](day) at [2pm](time)
      - please try delivering again
      - I got a card saying I was out
    slots:
      day: {type: date, min: today, ask: "Which day will you be in?", description: day of the redelivery}
      time: {type: time, min: "07:00", max: "21:00", ask: "At about what time?", description: time of the redelivery}
    steps:
      - collect: day
      - collect: time
      - confirm: "Redeliver on {day} at {time}?"
      - {action: redeliver, risk: medium}
      - say: We will try again then.

  hold_parcels:
    description: Hold your parcels at a pickup point
    examples:
      - hold my parcels
      - keep my deliveries for [6](days) days
      - divert my parcels to a pickup point
      - store my post while I am away
    slots:
      point: {type: choice, from: points, ask: "Where shall we hold them?", label: pickup point}
      days: {type: integer, min: 1, max: 30, ask: "For how many days?", description: length of the hold in days}
    steps:
      - action: list_points
      - collect: point
      - collect: days
      - confirm: "Hold your parcels at {point.label}, for {days} days?"
      - {action: hold_parcels, risk: medium}
      - say: "Done. Your pickup code is {code}."

  order_packaging:
    description: Order packaging
    examples:
      - I want to order packaging
      - send me some [bubble wrap](materials)
      - I need [tape](materials)
      - buy packing materials
    slots:
      materials:
        type: enum
        many: true
        values: {cartons: [cardboard boxes], bubble wrap: [], tape: [], padded bags: [jiffy bags], fragile stickers: []}
        ask: "Which materials do you need?"
    steps:
      - collect: materials
      - confirm: "Order {materials}?"
      - {action: order_packaging, risk: medium}
      - say: Your packaging is on its way.

  pay_customs:
    description: Pay a customs charge
    examples:
      - I need to pay customs
      - pay [£36](amount) of import duty
      - settle the customs fee
      - pay the tax on my parcel
    slots:
      amount: {type: money, currency: GBP, min: 1, max: 500, ask: "£84 is due. How much are you paying now?"}
    steps:
      - collect: amount
      - confirm: "Pay {amount} to customs from your card?"
      - {action: pay_customs, risk: high}
      - say: "Paid {amount}. Receipt {receipt}."
