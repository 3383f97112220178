settings: {timezone: UTC, locale: en_GB, date_order: dmy}

faq:
  - questions: ["Is the work guaranteed?", "Do you give a warranty?"]
    answer: Parts and labour are guaranteed for twelve months.
  - questions: ["Can I wait while you work?", "Is there a waiting room?"]
    answer: There is a lounge upstairs with coffee and wifi.
  - questions: ["Do you use genuine parts?", "Where do your parts come from?"]
    answer: We fit only manufacturer-approved parts.
  - questions: ["Is there a card fee?", "Do you charge for paying by card?"]
    answer: There is no surcharge on any card.

flows:
  book_service:
    description: Book a service
    examples:
      - I want to book a service
      - service my car on [Tuesday](day)
      - my car is due its annual service
      - book [AB12CDE](plate) in for a service
      - can you fit my car in
    slots:
      plate: {type: pattern, regex: '[A-Z]{2}\d{2}[A-Z]{3}', ask: "What is the registration?", description: number plate, label: registration}
      day: {type: date, min: today, ask: "Which day will you bring it in?", description: day of the service}
      package: {type: choice, from: packages, ask: "Which package would you like?"}
      valet: {type: boolean, ask: "Would you like a valet for £15?", description: valet clean}
      owner: {type: person, ask: "What name shall I put it under?", description: customer's name, label: name}
    steps:
      - collect: plate
      - collect: day
      - action: list_packages
      - collect: package
      - collect: valet
      - collect: owner
      - confirm: "{package.label}, for {plate} on {day}, under {owner} (valet: {valet}). Shall I book it?"
      - {action: book_service, risk: high}
      - say: "You're in the diary. Your job number is {job}."

  cancel_service:
    description: Cancel a service booking
    examples:
      - cancel my service
      - cancel job [JB1040](job)
      - I can't make my appointment
      - take my car out of the diary
    slots:
      job: {type: pattern, regex: 'JB\d{4}', ask: "What is the job number?", label: job number}
    steps:
      - collect: job
      - confirm: "Cancel job {job}?"
        else: [{say: It stays in the diary.}]
      - {action: cancel_service, risk: high}
      - say: "Job {job} is cancelled."

  repair_quote:
    description: Get a repair estimate
    examples:
      - I need an estimate
      - how much is a [clutch](part) for a [Ford](make)
      - price of a new [battery](part)
      - what would a repair cost
    slots:
      part:
        type: enum
        values: {clutch: [], brakes: [brake pads], battery: [], exhaust: [muffler], cambelt: [timing belt]}
        ask: "Which part: clutch, brakes, battery, exhaust or cambelt?"
      make:
        type: enum
        values: {Ford: [], Toyota: [], Volkswagen: [VW], BMW: [], Kia: []}
        ask: "Which make of car?"
    steps:
      - collect: part
      - collect: make
      - action: get_estimate
      - say: "Replacing the {part} on a {make} is about {estimate}."

  order_supplies:
    description: Order supplies from the counter
    examples:
      - I want to order supplies
      - put some [screenwash](supplies) aside for me
      - I need [wiper blades](supplies)
      - order [engine oil](supplies)
    slots:
      supplies:
        type: enum
        many: true
        values: {wiper blades: [wipers], screenwash: [washer fluid], engine oil: [motor oil], floor mats: [], antifreeze: [coolant]}
        ask: "What shall I put aside?"
    steps:
      - collect: supplies
      - confirm: "Order {supplies} to the counter?"
      - {action: order_supplies, risk: medium}
      - say: They will be waiting at the counter.

  courtesy_car:
    description: Borrow a courtesy car
    examples:
      - I need a courtesy car
      - can I borrow a car for [2](days) days
      - loan car from [Monday](start)
      - lend me something to drive
    slots:
      start: {type: date, min: today, ask: "From which day?", description: first day of the loan, label: first day}
      days: {type: integer, min: 1, max: 28, ask: "For how many days?", description: length of the loan in days}
      loaner: {type: choice, from: loaners, ask: "Which one would you like to borrow?", label: courtesy car}
    steps:
      - collect: start
      - collect: days
      - action: list_loaners
      - collect: loaner
      - confirm: "The {loaner.label}, from {start} for {days} days. Shall I hold it?"
      - {action: hold_loaner, risk: medium}
      - say: "Held. Ask for key {key}."

  fit_tyres:
    description: Arrange a tyre fitting
    examples:
      - I need new tyres
      - fit [2](tyres) tyres on [Friday](day) at [10am](time)
      - my tyres are worn out
      - arrange a tyre change
    slots:
      tyres: {type: integer, min: 1, max: 5, ask: "How many tyres?", description: number of tyres}
      day: {type: date, min: today, ask: "Which day suits you?", description: day of the fitting}
      time: {type: time, min: "08:00", max: "18:00", ask: "At what time?", description: time of the fitting}
    steps:
      - collect: tyres
      - collect: day
      - collect: time
      - confirm: "{tyres} tyres, fitted on {day} at {time}. Shall I arrange it?"
      - {action: fit_tyres, risk: medium}
      - say: Arranged. Drive straight into bay C.

  pay_invoice:
    description: Pay your invoice
    examples:
      - I want to pay my invoice
      - pay [£120](amount) off my invoice
      - settle up for the work
      - make a payment
    slots:
      amount: {type: money, currency: GBP, min: 5, max: 460, ask: "The invoice is £460. How much will you pay today?"}
    steps:
      - collect: amount
      - confirm: "Take {amount} from your card?"
      - {action: pay_invoice, risk: high}
      - say: "Paid {amount}. Receipt {receipt}."
