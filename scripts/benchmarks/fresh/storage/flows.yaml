settings: {timezone: UTC, locale: en_GB, date_order: dmy}
faq:
  - questions: ["What are the access hours?", "When can I get to my unit?", "Are you open at weekends?"]
    answer: You can reach your unit from 6am to 10pm every day.
  - questions: ["Is the site secure?", "Do you have CCTV?", "How safe are my things?"]
    answer: Every site has CCTV and each unit has its own alarm.
  - questions: ["What can't I store?", "Can I keep petrol or paint in the unit?", "Are any items banned?"]
    answer: Fuel, paint, food, plants and animals may not be stored.
  - questions: ["Is there a deposit?", "Do I pay anything up front?", "Do I get my deposit back?"]
    answer: There is a refundable deposit of one week's rent.
  - questions: ["Do you have trolleys?", "Is there a goods lift?", "How do I get heavy things to my unit?"]
    answer: Trolleys and a goods lift are free to use.
  - questions: ["What licence do I need for the van?", "Can I drive the van on a normal licence?"]
    answer: An ordinary car licence held for two years is enough.
flows:
  reserve_unit:
    description: Reserve a storage unit
    examples:
      - I want to rent a storage unit
      - I need somewhere to keep my furniture
      - reserve a unit at [Croydon](site) from [Monday](move_in)
      - storage for [six](weeks) weeks please
      - book a storage room in [Watford](site)
      - I have to put some things into storage
    slots:
      site: {type: enum, values: [Croydon, Watford, Barking], ask: "Which site would you like?"}
      move_in: {type: date, min: today, max: in 180 days, ask: "When do you want to move in?", label: move-in day}
      weeks: {type: integer, unit: weeks, min: 1, max: 104, ask: "For how many weeks?"}
      room: {type: choice, from: rooms, ask: "Which unit would you like?", label: unit}
      insurance: {type: boolean, ask: "Do you want contents insurance at £4 a week?"}
    steps:
      - collect: site
      - collect: move_in
      - collect: weeks
      - action: list_rooms
      - collect: room
      - collect: insurance
      - confirm: "{room.label} at {site} from {move_in} for {weeks} weeks. Insurance: {insurance}. Shall I reserve it?"
      - {action: reserve_unit, risk: high}
      - say: Your unit is reserved.
  cancel_reservation:
    description: Cancel a unit reservation
    undoes: reserve_unit
    examples:
      - cancel my reservation
      - I no longer need the unit I reserved
      - release the room you are holding for me
      - call off my storage booking
    slots:
      reservation: {type: choice, from: reservations, ask: "Which reservation?"}
    steps:
      - action: list_reservations
      - collect: reservation
      - confirm: Cancel {reservation.label}?
        else: [{say: We will keep holding it.}]
      - {action: cancel_reservation, risk: high}
      - say: The reservation has been cancelled.
  pay_rent:
    description: Pay your storage rent
    examples:
      - I want to pay my rent
      - pay [£50](amount) off my account
      - settle my storage bill
      - make a payment
      - let me clear my invoice
    slots:
      account: {type: pattern, regex: '\d{7}', sensitive: true, ask: "What is your 7-digit account number?", label: account number}
      amount: {type: money, currency: GBP, min: 1, max: 2000, ask: "How much would you like to pay?", named: {"all of it, everything, the full amount": "{owed}"}}
    steps:
      - collect: account
      - action: get_owed
      - say: You owe £{owed}.
      - collect: amount
      - confirm: Take {amount} from your saved card?
      - {action: pay_rent, risk: high}
      - say: Thank you, the payment went through.
  hire_van:
    description: Hire a van
    examples:
      - I need to hire a van
      - can I borrow your van on [Saturday](day)
      - book the van for [3](hours) hours from [10am](pickup)
      - van rental please
    slots:
      day: {type: date, min: today, ask: "Which day do you need the van?"}
      pickup: {type: time, min: "07:00", max: "18:00", ask: "What time will you pick it up?", label: pick-up time}
      hours: {type: number, unit: hours, min: 1, max: 12, ask: "For how many hours?"}
      driver: {type: person, ask: "Who will be driving?"}
    steps:
      - collect: day
      - collect: pickup
      - collect: hours
      - collect: driver
      - confirm: The van on {day} at {pickup} for {hours} hours, driven by {driver}. Shall I book it?
      - {action: hire_van, risk: medium}
      - say: The van is yours.
  order_supplies:
    description: Order packing supplies
    examples:
      - I need packing supplies
      - order some [boxes](items) and [tape](items)
      - can I buy [bubble wrap](items)
      - get me packing materials
    slots:
      items: {type: enum, many: true, values: {boxes: [cartons], tape: [], bubble wrap: [], padlock: [lock], blankets: []}, ask: "What do you need? We have boxes, tape, bubble wrap, padlocks and blankets."}
      site: {type: enum, values: [Croydon, Watford, Barking], ask: "At which site will you collect them?"}
    steps:
      - collect: items
      - collect: site
      - confirm: "{items}, to collect at {site}. Shall I order that?"
      - {action: order_supplies, risk: medium}
      - say: Your supplies will be waiting at reception.
  occupancy:
    description: See how busy the loading bay will be
    examples:
      - how busy is the loading bay
      - will there be a queue to unload at [Barking](site) on [Sunday](day)
      - is the bay crowded [today](day)
      - check loading bay traffic
    slots:
      site: {type: enum, values: [Croydon, Watford, Barking], ask: "At which site?"}
      day: {type: date, min: today, ask: "On which day?"}
    steps:
      - collect: site
      - collect: day
      - action: get_bay
      - say: The bay at {site} on {day} should be {level}.
