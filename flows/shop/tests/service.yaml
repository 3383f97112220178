env: {SHOP_DATABASE: "{tmp}/shop.db"}

tests:
  - name: signs in with an emailed code, and goes on with the request
    stubs:
      send_code:
      verify_code: [{returns: {sign_in: wrong}}, {returns: {sign_in: right, customer: 1}}]
    turns:
      - user: where is my order?
      - user: demo@example.com
        calls: [{send_code: {email: demo@example.com}}]
      - user: "111111"
        says: That isn't the code.
        not_called: [send_code, list_orders]
      - user: "222222"
        memory: {customer: 1}
        flow: track_parcel
        asking: order

  - name: passes a complaint to a colleague, and keeps quiet until it is resumed
    turns:
      - user: I want to complain
      - user: The box arrived empty.
        state: paused
        called: [{handoff: {reason: {contains: arrived empty}}}]
      - user: hello?
        replies: []
      - backend: resume
        state: idle

  - name: asks what was wrong after a low rating
    turns:
      - start: survey
      - user: "2"
        asking: comment
      - user: It came late.
        calls: [{save_survey: {stars: 2, comment: It came late.}}]
