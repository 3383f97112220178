settings: {timezone: UTC, locale: en_US, date_order: mdy}

faq:
  - questions: ["Is there a delivery fee?", "What does delivery cost?"]
    answer: Delivery is free within five miles.
  - questions: ["Is your meat halal?", "Do you serve halal food?"]
    answer: All our meat is certified halal.
  - questions: ["Do you cook with nuts?", "What about allergies?"]
    answer: Our kitchen handles peanuts and sesame.
  - questions: ["Do drivers keep their tips?", "Who gets the tip?"]
    answer: Drivers keep every cent.

flows:
  order_food:
    description: Place an order
    examples:
      - I want to order food
      - I'd like to get dinner delivered
      - order [2](portions) meals for [7pm](time)
      - can I place an order
      - send over some takeout
    slots:
      dish: {type: choice, from: dishes, ask: "Which dish would you like?"}
      portions: {type: integer, min: 1, max: 20, ask: "How many portions?", description: number of portions}
      time: {type: time, min: "11:30", max: "22:30", ask: "What time should it arrive?", description: delivery time}
      utensils: {type: boolean, ask: "Do you want utensils?", description: disposable utensils}
      name: {type: person, ask: "What name is it for?", description: customer's name}
    steps:
      - action: list_dishes
      - collect: dish
      - collect: portions
      - collect: time
      - collect: utensils
      - collect: name
      - confirm: "{portions} x {dish.label}, at {time} for {name} (utensils: {utensils}). Shall I place it?"
      - {action: place_order, risk: high}
      - say: "The kitchen has it. Your order number is {order}."

  cancel_order:
    description: Cancel an order
    examples:
      - cancel my order
      - cancel order [T204](order)
      - I don't want the food any more
      - stop my delivery
    slots:
      order: {type: pattern, regex: 'T\d{3}', ask: "What is the order number?", label: order number}
    steps:
      - collect: order
      - confirm: "Cancel order {order}?"
        else: [{say: It is still coming.}]
      - {action: cancel_order, risk: high}
      - say: "Order {order} is canceled."

  wait_time:
    description: Check the current wait
    examples:
      - how long is the wait
      - how long is [pickup](method) taking in [Oakland](city)
      - wait time for [delivery](method)
      - how backed up is the kitchen
    slots:
      city: {type: city, ask: "In which city?"}
      method:
        type: enum
        values: {pickup: [collection, carryout], delivery: [], curbside: []}
        ask: "Pickup, delivery or curbside?"
    steps:
      - collect: city
      - collect: method
      - action: get_wait
      - say: "In {city}, {method} is taking {wait}."

  add_sides:
    description: Add side dishes
    examples:
      - I want to add sides
      - add [spring rolls](sides)
      - throw in some [dumplings](sides)
      - can I get [rice](sides) on the side
    slots:
      sides:
        type: enum
        many: true
        values: {spring rolls: [egg rolls], dumplings: [potstickers], rice: [], edamame: [], miso soup: []}
        ask: "Which sides would you like?"
    steps:
      - collect: sides
      - confirm: "Add {sides} to your bag?"
      - {action: add_sides, risk: medium}
      - say: They are in the bag.

  book_catering:
    description: Book party catering
    examples:
      - I need catering
      - cater a party of [20](guests) on [Saturday](day)
      - can you do a buffet for an event
      - food for an office party
    slots:
      day: {type: date, min: today, ask: "What day is the event?", description: day of the event}
      guests: {type: integer, min: 2, max: 200, ask: "How many guests?", description: number of guests}
      buffet: {type: choice, from: buffets, ask: "Which buffet would you like?"}
    steps:
      - collect: day
      - collect: guests
      - action: list_buffets
      - collect: buffet
      - confirm: "{buffet.label}, for {guests} guests on {day}. Shall I book it?"
      - {action: book_catering, risk: high}
      - say: "Booked. Your event code is {code}."

  pause_plan:
    description: Pause your lunch subscription
    examples:
      - pause my subscription
      - hold my lunches for [5](days) days
      - suspend my lunch plan from [Monday](start)
      - I need a break from the daily lunches
    slots:
      start: {type: date, min: today, ask: "Starting when?", description: first day of the pause, label: start date}
      days: {type: integer, min: 1, max: 60, ask: "For how many days?", description: length of the pause in days}
    steps:
      - collect: start
      - collect: days
      - confirm: "Pause your lunches from {start} for {days} days?"
      - {action: pause_plan, risk: medium}
      - say: Your lunches are paused.

  tip_driver:
    description: Tip your driver
    examples:
      - I want to leave a tip
      - tip the driver [$6](amount)
      - add a gratuity
      - give the courier something extra
    slots:
      amount: {type: money, currency: USD, min: 1, max: 60, ask: "Most people tip $5. How much would you like to give?"}
    steps:
      - collect: amount
      - confirm: "Charge a {amount} tip to your card?"
      - {action: tip_driver, risk: high}
      - say: "Sent {amount}. Receipt {receipt}."
