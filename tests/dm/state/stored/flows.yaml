flows:
  pay:
    description: Pay a bill
    slots:
      amount: {type: money, ask: "How much?"}
      day: {type: date, ask: "Which day?"}
      extras: {type: enum, many: true, values: [receipt, reminder], ask: "Any extras?"}
    steps:
      - collect: amount
      - collect: day
      - collect: extras
      - confirm: true
      - {action: pay, risk: high}
      - say: Paid.
  move:
    description: Change my town
    slots:
      town: {type: city, ask: "Which town?"}
    steps:
      - collect: town
      - say: Moved.
