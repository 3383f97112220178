settings: {timezone: UTC, locale: en_US, date_order: mdy}

faq:
  - questions: ["How long are the trailers?", "When does the movie really start?"]
    answer: Previews run about twenty minutes.
  - questions: ["Is there parking?", "Where do I park?"]
    answer: The garage next door is free with validation.
  - questions: ["Can I bring my own food?", "Is outside food allowed?"]
    answer: Only bottled water may be brought in.
  - questions: ["Do gift cards expire?", "How long is a gift card good for?"]
    answer: Gift cards are good forever.

flows:
  book_seats:
    description: Buy movie tickets
    examples:
      - I want to buy movie tickets
      - get me [2](seats) seats for [Friday](day)
      - I'd like to see a movie [tomorrow](day)
      - book a film
      - reserve seats for a show
    slots:
      day: {type: date, min: today, ask: "What day would you like to come?", description: day of the show}
      movie: {type: choice, from: movies, ask: "Which movie?"}
      showing: {type: choice, from: showings, ask: "Which showing?"}
      seats: {type: integer, min: 1, max: 14, ask: "How many seats?", description: number of seats}
      recliners: {type: boolean, ask: "Upgrade to recliners for $4 each?", description: recliner upgrade}
    steps:
      - collect: day
      - action: list_movies
      - collect: movie
      - action: list_showings
      - collect: showing
      - collect: seats
      - collect: recliners
      - confirm: "{seats} for {movie.label}, on {day}, {showing.label} (recliners: {recliners}). Shall I buy them?"
      - {action: book_seats, risk: high}
      - say: "Enjoy the show. Your confirmation code is {code}."

  cancel_seats:
    description: Cancel movie tickets
    examples:
      - cancel my tickets
      - cancel booking [MV6001](code)
      - refund my seats
      - we can't make the movie
    slots:
      code: {type: pattern, regex: 'MV\d{4}', ask: "What is the confirmation code?"}
    steps:
      - collect: code
      - confirm: "Cancel and refund {code}?"
        else: [{say: You keep your seats.}]
      - {action: cancel_seats, risk: high}
      - say: "Booking {code} is canceled."

  admission_price:
    description: Check admission prices
    examples:
      - what are your prices
      - how much is [student](category) admission in [Denver](city)
      - what does a [senior](category) pay
      - cost of admission
    slots:
      city: {type: city, ask: "At our theater in which city?"}
      category:
        type: enum
        values: {adult: [], child: [kid], student: [], senior: [pensioner]}
        ask: "Adult, child, student or senior?"
    steps:
      - collect: city
      - collect: category
      - action: get_price
      - say: "In {city}, {category} admission is {price}."

  order_snacks:
    description: Pre-order snacks
    examples:
      - I want to pre-order snacks
      - have [popcorn](snacks) ready for me
      - order [nachos](snacks) to my seat
      - I'd like something from concessions
    slots:
      snacks:
        type: enum
        many: true
        values: {popcorn: [], nachos: [], hot dog: [], soda: [soft drink, coke], pretzel: []}
        ask: "Which snacks would you like?"
    steps:
      - collect: snacks
      - confirm: "Pre-order {snacks}?"
      - {action: order_snacks, risk: medium}
      - say: Pick them up in the express lane.

  rent_screen:
    description: Rent a private screening room
    examples:
      - I want to rent a screening room
      - private screening on [Saturday](day) at [2pm](time)
      - hire a whole screen for [3](hours) hours
      - host a party at the theater
    slots:
      day: {type: date, min: today, ask: "On what date?", description: day of the rental}
      time: {type: time, min: "10:00", max: "21:30", ask: "Starting at what time?", description: start time}
      hours: {type: integer, min: 1, max: 8, ask: "For how many hours?", description: length of the rental in hours}
      host: {type: person, ask: "Who is the host?", description: host's name}
    steps:
      - collect: day
      - collect: time
      - collect: hours
      - collect: host
      - confirm: "A private room on {day} at {time} for {hours} hours, hosted by {host}. Shall I reserve it?"
      - {action: rent_screen, risk: high}
      - say: "The room is yours. Your contract is {contract}."

  freeze_membership:
    description: Freeze your membership
    examples:
      - freeze my membership
      - put my movie pass on hold for [4](weeks) weeks
      - suspend my membership
      - take a break from the movie club
    slots:
      weeks: {type: integer, min: 1, max: 52, ask: "For how many weeks?", description: length of the freeze in weeks}
    steps:
      - collect: weeks
      - confirm: "Freeze your membership for {weeks} weeks?"
      - {action: freeze_membership, risk: medium}
      - say: Your membership is frozen.

  gift_card:
    description: Send a gift card
    examples:
      - I want to send a gift card
      - a [$30](amount) gift card for [Leo Grant](recipient)
      - buy a gift voucher
      - give someone movie credit
    slots:
      amount: {type: money, currency: USD, min: 10, max: 250, ask: "For how much? $25 is the most popular."}
      recipient: {type: person, ask: "Who is it for?", description: person who gets the card}
    steps:
      - collect: amount
      - collect: recipient
      - confirm: "Charge {amount} for a gift card to {recipient}?"
      - {action: send_gift_card, risk: high}
      - say: "Sent. The card number is {card}."
