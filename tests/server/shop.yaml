settings:
  busy_after: 0.3
  policy: {trust: {threshold: 0.9, min_history: 2}}
memory: {customer: stranger}
flows:
  order:
    description: Order a coffee
    slots:
      size: {type: enum, values: [small, large], ask: "Which size?"}
    steps:
      - collect: size
      - confirm: "A {size} one?"
      - say: One moment.
      - {action: place, risk: high}
      - {say: Ordered., data: {size: "{size}"}}
  greet:
    description: Say hello
    steps: [{say: "Hello, {customer}."}]
  tip:
    description: Leave a tip
    steps: [{action: tip, risk: medium}, {say: Thanks.}]
  unlock:
    description: Unlock the loyalty card
    slots:
      pin: {type: pattern, regex: '\d{6}', sensitive: true, ask: "What is the PIN?"}
    steps: [{collect: pin}, {action: unlock}]
  complain:
    description: Complain
    slots:
      details: {type: message, ask: "What happened?"}
    steps: [{collect: details}, {say: "Noted: {details}"}]
