faq:
  - questions: ["Do you have gluten-free bases?", "Is there anything for coeliacs?"]
    answer: Every base can be gluten-free.
flows:
  order_pizza:
    description: Order a pizza
    examples: [I'd like a pizza, "[two](quantity) [large](size) pizzas with [ham](toppings)"]
    slots:
      size: {type: enum, values: {small: [little], medium: [regular], large: [big]}, ask: "What size?"}
      toppings: {type: enum, many: true, values: [ham, olives, mushrooms, onions, pineapple], ask: "Which toppings?"}
      quantity: {type: integer, min: 1, max: 10, description: number of pizzas, ask: "How many?"}
    steps:
      - collect: size
      - collect: toppings
      - collect: quantity
      - confirm: true
      - {action: record, risk: high}
      - say: Ordered.
  membership:
    description: Manage the loyalty club membership
    examples: [I have a question about my membership, manage my loyalty club]
    slots:
      step: {type: enum, values: [renew, pause, cancel], ask: "Renew, pause or cancel?"}
    steps:
      - collect: step
      - confirm: true
      - {action: record, risk: high}
  track_order:
    description: Track a delivery
    examples: [where is my food, how far away is the driver]
    steps:
      - say: Ten minutes away.
  choose_branch:
    description: Choose my favourite branch
    examples: [set my local branch, change which restaurant I use]
    slots:
      branch: {type: choice, from: branches, ask: "Which branch?"}
    steps:
      - action: list_branches
      - collect: branch
      - confirm: "Use {branch}?"
      - {action: record, risk: medium}
