flows:
  order:
    slots:
      count: {type: integer, ask: "How many?"}
      stars: {type: integer, ask: "How was that?"}
    steps:
      - collect: count
      - action: quote
      - {action: text_code, once: true}
      - confirm: "{count} for {price}, code {code}?"
      - {action: charge, risk: high, retry: true}
      - collect: stars
