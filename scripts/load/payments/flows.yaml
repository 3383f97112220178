# The assistant that the chaos run and the server benchmark talk to.
memory: {customer: null}
flows:
  pay_bill:
    description: Pay a bill
    examples: [I want to pay a bill, "pay [$20](amount) of my bill"]
    slots:
      amount: {type: money, currency: USD, min: 1, description: amount to pay, ask: "How much?"}
    steps:
      - collect: amount
      - confirm: "Shall I pay {amount}?"
        else: [{say: Nothing was paid.}]
      - say: Paying.
      - {action: pay, risk: high, timeout: 120}
      - say: Paid.
  opening_hours:
    description: Tell the opening hours
    examples: ["When are you open?"]
    steps:
      - say: From nine to five.
