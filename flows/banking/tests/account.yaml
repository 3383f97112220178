env: {BANKING_DATABASE: "{tmp}/banking.db"}

tests:
  - name: signs the user in before it tells a balance
    turns:
      - user: what is my balance?
        asking: customer_number
      - user: C1001
      - user: "1111"
        says: don't match
        memory: {customer: null}
        not_called: [get_balance]
      - user: C1001
      - user: "2468"
        memory: {customer: C1001}
        says: Your balance is $2,480.50.
      - user: log me out
        memory: {customer: null}

  - name: hands a locked account over
    stubs:
      verify_pin: {returns: {sign_in: locked}}
    turns:
      - user: log me in
      - user: C1001
      - user: "2468"
        state: paused
        called: [{handoff: {reason: locked account}}]

  - name: sends money to a payee, within the balance
    values: {customer: C1001}
    turns:
      - user: I want to make a transfer
      - user: Peter
        says: not among your payees
        asking: recipient
      - user: Omar
      - user: $3000
        says: You only have
        asking: amount
      - user: $80.50
        state: confirming
      - user: yes
        calls: [{transfer: {amount: 80.5, payee: {id: 2}}}]
        says: Your balance is now $2,400

  - name: reports no success for a transfer that fails
    values: {customer: C1001}
    stubs:
      transfer: {raises: the database is down}
    turns:
      - user: pay Lena $75
      - user: yes
        replies: ["The transfer was refused, and no money has moved."]
        ended: {transfer: failed}

  - name: blocks a card only after a yes
    values: {customer: C1001}
    turns:
      - user: I've lost my card
      - user: the Visa
      - user: no
        replies: [It stays active.]
        calls: []
      - user: I've lost my card
      - press: Mastercard credit ending 5529
      - user: yes
        calls: [{block_card: {card: {id: 2}}}]
