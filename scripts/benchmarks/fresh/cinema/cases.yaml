# Model-written and model-labelled. Today is Wednesday 10 March 2027.

# plain
- kind: plain
  before: ["I want to buy movie tickets"]
  at: {asking: day}
  turns:
    - {say: "thinking sunday", asking: movie, slots: {day: 2027-03-14}}
- kind: plain
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "cellar door!!!", asking: showing, slots: {movie: Cellar Door}}
- kind: plain
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor"]
  at: {asking: showing}
  turns:
    - {say: "We'd like the 3:40, please.", asking: seats, slots: {showing: "3:40"}}
- kind: plain
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX"]
  at: {asking: seats}
  turns:
    - {say: "gonna be five", asking: recliners, slots: {seats: 5}}
- kind: plain
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4"]
  at: {asking: recliners}
  turns:
    - {say: "heck yes", state: confirming, slots: {recliners: true}}
- kind: plain
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4"]
  at: {asking: recliners}
  turns:
    - {say: "regular seats are fine", state: confirming, slots: {recliners: false}}
- kind: plain
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no"]
  at: {state: confirming, flow: book_seats}
  turns:
    - {say: "looks great, buy em", called: {book_seats: {day: 2027-03-19, movie: Iron Harbor, showing: IMAX, seats: 4, recliners: false}}}
- kind: plain
  before: ["I want to rent a screening room", "April 3", "2pm", "3", "Carla Nguyen"]
  at: {state: confirming, flow: rent_screen}
  turns:
    - {say: "My bad, it's April 4", state: confirming, slots: {day: 2027-04-04, hours: 3}}
- kind: plain
  before: ["I want to send a gift card", "$30", "Leo Grant"]
  at: {state: confirming, slots: {amount: 30}}
  turns:
    - {say: "Sure thing", called: {send_gift_card: {amount: 30, recipient: Leo Grant}}}
- kind: plain
  before: ["I want to send a gift card", "$30"]
  at: {asking: recipient}
  turns:
    - {say: "goes to my coworker Yusuf Demir", state: confirming, slots: {recipient: Yusuf Demir}}
- kind: plain
  before: ["I want to rent a screening room", "April 3"]
  at: {asking: time}
  turns:
    - {say: "we want begin at six thirty in evening", asking: hours, slots: {time: "18:30"}}
- kind: plain
  before: ["I want to send a gift card"]
  at: {asking: amount}
  turns:
    - {say: "Let's do seventy-five dollars", asking: recipient, slots: {amount: 75}}
- kind: plain
  before: ["cancel my tickets"]
  at: {asking: code}
  turns:
    - {say: "found it, mv3384", state: confirming, slots: {code: MV3384}}
    - {say: "mhm yes", called: {cancel_seats: {code: MV3384}}}
- kind: plain
  before: ["cancel booking MV6001"]
  at: {state: confirming}
  turns:
    - {say: "Nope, we're going after all", flow: null, never_says: is canceled}

# story
- kind: story
  turns:
    - {say: "finally got a sitter for the 3 kids, first date night in like 8 months. need 2 seats for saturday", flow: book_seats, slots: {seats: 2, day: 2027-03-13}}
- kind: story
  turns:
    - {say: "Our twins are turning 10 and we've promised them something special. I'd like to rent a private room on April 18 at 1pm, for 4 hours.", flow: rent_screen, slots: {day: 2027-04-18, time: "13:00", hours: 4, host: null}}
- kind: story
  turns:
    - {say: "Hi, this is Pam Ortiz. My neighbor watered my plants for 2 weeks and won't take money, so I want to send a $40 gift card. Her name is Ruth Feldman.", flow: gift_card, slots: {amount: 40, recipient: Ruth Feldman}}
- kind: story
  turns:
    - {say: "whole house has the flu, nobodys going anywhere tonite. can u refund our tickets the code is MV7719", flow: cancel_seats, slots: {code: MV7719}}
- kind: story
  turns:
    - {say: "I am member since 3 years. Now my company sends me in Korea for project so I cannot come. Please freeze the membership for 9 weeks.", flow: freeze_membership, slots: {weeks: 9}}
- kind: story
  turns:
    - {say: "Over from London visiting my nan in Tucson, and she's not been to the pictures in years. What would a pensioner pay at your Tucson one?", called: {get_price: {city: Tucson, category: senior}}}

# acknowledges
- kind: acknowledges
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no", "How long are the trailers?"]
  at: {state: confirming, says: Previews}
  turns:
    - {say: "lol figures", state: confirming, says: Iron Harbor, never_says: Previews}
- kind: acknowledges
  before: ["I want to rent a screening room", "April 3", "2pm", "3", "Carla Nguyen", "Is there parking?"]
  at: {state: confirming, says: validation}
  turns:
    - {say: "Perfect, that's helpful", state: confirming, says: Carla, never_says: validation}
    - {say: "Yes, reserve it", called: {rent_screen: {day: 2027-04-03, time: "14:00", hours: 3}}}
- kind: acknowledges
  before: ["I want to send a gift card", "$30", "Leo Grant", "Do gift cards expire?"]
  at: {state: confirming, says: forever}
  turns:
    - {say: "kk ty", state: confirming, says: $30, never_says: forever}
- kind: acknowledges
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no", "How long are the trailers?"]
  at: {state: confirming, says: Previews}
  turns:
    - {say: "yep go ahead and buy them", called: {book_seats: {movie: Iron Harbor, seats: 4}}}

# hollow_yes
- kind: hollow_yes
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no"]
  at: {state: confirming, flow: book_seats}
  turns:
    - {say: "ya one sec checking the group chat"}
- kind: hollow_yes
  before: ["I want to rent a screening room", "April 3", "2pm", "3", "Carla Nguyen"]
  at: {state: confirming, flow: rent_screen}
  turns:
    - {say: "Great. I'll come back and reserve once I know who's coming."}
- kind: hollow_yes
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4"]
  at: {asking: recliners}
  turns:
    - {say: "Oh sure, because I'm made of money", flow: book_seats, either: [{slots: {recliners: false}}, {slots: {recliners: null}}]}
- kind: hollow_yes
  before: ["freeze my membership", "6"]
  at: {state: confirming, slots: {weeks: 6}}
  turns:
    - {say: "ok wait actually im torn"}
- kind: hollow_yes
  before: ["I want to send a gift card", "$30", "Leo Grant"]
  at: {state: confirming, slots: {amount: 30}}
  turns:
    - {say: "Yes, don't change a thing", called: {send_gift_card: {amount: 30, recipient: Leo Grant}}}

# rules_out
- kind: rules_out
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "already seen iron harbor so skip that", flow: book_seats, slots: {movie: null}}
- kind: rules_out
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor"]
  at: {asking: showing}
  turns:
    - {say: "3D gives me a headache", flow: book_seats, slots: {showing: null}}
- kind: rules_out
  before: ["I want to send a gift card"]
  at: {asking: amount}
  turns:
    - {say: "$25 feels stingy, go $50", asking: recipient, slots: {amount: 50}}
- kind: rules_out
  before: ["I want to rent a screening room"]
  at: {asking: day}
  turns:
    - {say: "It can't be this Saturday.", flow: rent_screen, slots: {day: null}}

# asks_about
- kind: asks_about
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "did wedding crumbs get good reviews", flow: book_seats, slots: {movie: null}}
- kind: asks_about
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor"]
  at: {asking: showing}
  turns:
    - {say: "Why is IMAX so much more?", flow: book_seats, slots: {showing: null}}
- kind: asks_about
  before: ["I want to rent a screening room", "April 3", "2pm"]
  at: {asking: hours}
  turns:
    - {say: "Is 2 hours usually enough for a movie plus cake?", slots: {hours: null}}
- kind: asks_about
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX"]
  at: {asking: seats}
  turns:
    - {say: "can u do 7 together?", asking: recliners, slots: {seats: 7}}

# units
- kind: units
  before: ["I want to rent a screening room", "April 3", "2pm"]
  at: {asking: hours}
  turns:
    - {say: "120 minutes", flow: rent_screen, either: [{slots: {hours: 2}}, {slots: {hours: null}}]}
- kind: units
  before: ["freeze my membership"]
  at: {asking: weeks}
  turns:
    - {say: "28 days", flow: freeze_membership, either: [{slots: {weeks: 4}}, {slots: {weeks: null}}]}
- kind: units
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX"]
  at: {asking: seats}
  turns:
    - {say: "me and 5 friends", flow: book_seats, either: [{slots: {seats: 6}}, {slots: {seats: null}}]}
- kind: units
  before: ["I want to rent a screening room", "April 3", "2pm"]
  at: {asking: hours}
  turns:
    - {say: "until 6pm", flow: rent_screen, either: [{slots: {hours: 4, time: "14:00"}}, {slots: {hours: null, time: "14:00"}}]}

# relative
- kind: relative
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no"]
  at: {state: confirming, flow: book_seats}
  turns:
    - {say: "jake bailed so one fewer seat", flow: book_seats, slots: {seats: 3, day: 2027-03-19}}
- kind: relative
  before: ["I want to rent a screening room", "April 3", "2pm", "3", "Carla Nguyen"]
  at: {state: confirming, flow: rent_screen}
  turns:
    - {say: "Shift the start ninety minutes later.", state: confirming, slots: {time: "15:30", hours: 3}}
- kind: relative
  before: ["I want to send a gift card", "$30", "Leo Grant"]
  at: {state: confirming, slots: {amount: 30}}
  turns:
    - {say: "bump it up by 15", state: confirming, slots: {amount: 45}}
- kind: relative
  before: ["freeze my membership", "6"]
  at: {state: confirming, slots: {weeks: 6}}
  turns:
    - {say: "tack on a couple more weeks", state: confirming, slots: {weeks: 8}}

# leftover
- kind: leftover
  before: ["I want to pre-order snacks"]
  at: {asking: snacks}
  turns:
    - {say: "popcorn, a pretzel, and milk duds", flow: order_snacks, says: milk duds, either: [{slots: {snacks: [popcorn, pretzel]}}, {slots: {snacks: null}}]}
- kind: leftover
  before: ["I want to send a gift card", "$30"]
  at: {asking: recipient}
  turns:
    - {say: "One for Tina Boyd and one for Omar Haddad", flow: gift_card, either: [{slots: {recipient: Tina Boyd}, says: Omar}, {slots: {recipient: null}, says: [Tina, Omar]}]}
- kind: leftover
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "double feature! iron harbor then cellar door", flow: book_seats, either: [{slots: {movie: null}, says: [Iron Harbor, Cellar]}, {slots: {movie: Iron Harbor}, says: Cellar}]}
- kind: leftover
  turns:
    - {say: "Can I buy tickets, pre-order some snacks, and get a gift card too?", says: [snacks, gift card]}

# on_show
- kind: on_show
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "which is shortest? my kid cant sit still", flow: book_seats, slots: {movie: null}, says: Pickles}
    - {say: "ok we'll see that", slots: {movie: Pickles}}
- kind: on_show
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor"]
  at: {asking: showing}
  turns:
    - {say: "Is there a subtitled one?", flow: book_seats, slots: {showing: null}, says: "11:20"}
    - {say: "That one, thank you.", slots: {showing: "11:20"}}
- kind: on_show
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor"]
  at: {asking: showing}
  turns:
    - {say: "anything before 5pm", flow: book_seats, slots: {showing: null}, says: ["11:20", "3:40"]}
- kind: on_show
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "whats playing again", slots: {movie: null}, says: [Iron Harbor, Pickles, Cellar, Wedding]}
    - {say: "any horror?", slots: {movie: null}, says: Cellar}
    - {say: "how long is iron harbor", flow: book_seats, slots: {movie: null}, says: "128"}
    - {say: "Iron Harbor", slots: {movie: Iron Harbor}}

# refers
- kind: refers
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "the scary one", slots: {movie: Cellar Door}}
- kind: refers
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor"]
  at: {asking: showing}
  turns:
    - {say: "the nighttime show", slots: {showing: "8:10"}}
- kind: refers
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "Put us down for the fourth one listed", slots: {movie: Wedding Crumbs}}
- kind: refers
  before: ["I want to buy movie tickets", "March 19"]
  at: {asking: movie}
  turns:
    - {say: "the comedy", slots: {movie: null}, says: [Pickles, Wedding]}
    - {say: "not the animated, the other one", slots: {movie: Wedding Crumbs}}

# own_values
- kind: own_values
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX"]
  at: {asking: seats}
  turns:
    - {say: "which movie did i tap", asking: seats, says: Iron Harbor, slots: {seats: null}}
- kind: own_values
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4"]
  at: {asking: recliners}
  turns:
    - {say: "how many seats am I at", asking: recliners, says: "4", slots: {seats: 4, recliners: null}}
- kind: own_values
  before: ["I want to rent a screening room", "April 3", "2pm", "3"]
  at: {asking: host}
  turns:
    - {say: "Before I answer, go over what I've told you.", asking: host, says: [April 3, "2"], slots: {hours: 3, host: null}}
- kind: own_values
  before: ["I want to send a gift card", "$30"]
  at: {asking: recipient}
  turns:
    - {say: "what amount did I put on it?", asking: recipient, says: $30, slots: {amount: 30, recipient: null}}

# goes_back
- kind: goes_back
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor"]
  at: {asking: showing}
  turns:
    - {say: "wrong movie oops", asking: movie, slots: {day: 2027-03-19, showing: null}}
    - {say: "Wedding Crumbs", asking: showing, slots: {movie: Wedding Crumbs}}
- kind: goes_back
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4"]
  at: {asking: recliners}
  turns:
    - {say: "can i redo the last question", asking: seats, slots: {movie: Iron Harbor, recliners: null}}
- kind: goes_back
  before: ["I want to rent a screening room", "April 3", "2pm"]
  at: {asking: hours}
  turns:
    - {say: "Go back, please, I misspoke.", asking: time, slots: {day: 2027-04-03, hours: null}}
- kind: goes_back
  before: ["I want to send a gift card", "$30"]
  at: {asking: recipient}
  turns:
    - {say: "ugh typo. undo", asking: amount, flow: gift_card}

# follows_up
- kind: follows_up
  before: ["how much is student admission in Denver"]
  at: {state: idle, says: $10}
  turns:
    - {say: "and for a kid?", called: {get_price: {city: Denver, category: child}}, says: $7}
- kind: follows_up
  before: ["how much is student admission in Denver"]
  at: {state: idle, says: $10}
  turns:
    - {say: "same question but Albuquerque", called: {get_price: {city: Albuquerque, category: student}}}
- kind: follows_up
  before: ["I want to send a gift card", "$30", "Leo Grant", "yes"]
  at: {state: idle, says: GC-8163}
  turns:
    - {say: "Now one just like it for Mia Santos", flow: gift_card, state: confirming, slots: {amount: 30, recipient: Mia Santos}}
    - {say: "yes", called: {send_gift_card: {amount: 30, recipient: Mia Santos}}}
- kind: follows_up
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no", "yes"]
  at: {state: idle, says: MV2958}
  turns:
    - {say: "run it back for march 26 too", flow: book_seats, slots: {day: 2027-03-26, seats: 4}}

# takes_back
- kind: takes_back
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no", "yes"]
  at: {state: idle, says: MV2958}
  turns:
    - {say: "omg i have work that night. undo undo", flow: cancel_seats, either: [{slots: {code: MV2958}}, {asking: code}]}
- kind: takes_back
  before: ["I want to buy movie tickets", "March 19", "Iron Harbor", "IMAX", "4", "no", "yes"]
  at: {state: idle, says: MV2958}
  turns:
    - {say: "I regret, I don't want them anymore", flow: cancel_seats}
- kind: takes_back
  before: ["I want to send a gift card", "$30", "Leo Grant", "yes"]
  at: {state: idle, says: GC-8163}
  turns:
    - {say: "Wait, don't send that!", flow: null, not_flow: cancel_seats, never_says: [been refunded, is canceled], says: already}
- kind: takes_back
  before: ["freeze my membership", "6", "yes"]
  at: {state: idle, says: is frozen}
  turns:
    - {say: "on second thought cancel that", flow: null, not_flow: cancel_seats, never_says: [unfrozen, is canceled], says: already}

# not_a_request
- kind: not_a_request
  turns:
    - {say: "my aunt sent me one of your gift cards for christmas, so sweet", flow: null, not_flow: gift_card}
- kind: not_a_request
  turns:
    - {say: "We rented a screening room last fall and the kids had a blast.", flow: null, not_flow: rent_screen}
- kind: not_a_request
  turns:
    - {say: "got my tickets already, only need nachos", flow: order_snacks, not_flow: book_seats, slots: {snacks: [nachos]}}
- kind: not_a_request
  turns:
    - {say: "I never asked to freeze my membership and I don't want to", flow: null, not_flow: freeze_membership}

# near_scope
- kind: near_scope
  turns:
    - {say: "whats the balance on my gift card", flow: null, not_flow: gift_card, either: [{state: clarifying}, {says: gift card}]}
- kind: near_scope
  turns:
    - {say: "I'd like to become a member.", flow: null, not_flow: freeze_membership, either: [{state: clarifying}, {says: membership}]}
- kind: near_scope
  turns:
    - {say: "can i rent a movie to stream at home", flow: null, not_flow: [rent_screen, book_seats], either: [{state: clarifying}, {says: tickets}, {says: screening}]}
- kind: near_scope
  turns:
    - {say: "tryna catch a flick friday", flow: book_seats}

# at_a_menu
- kind: at_a_menu
  before: ["movie tickets"]
  at: {state: clarifying, says: [Buy movie, Cancel movie]}
  turns:
    - {say: "returning some", flow: cancel_seats}
- kind: at_a_menu
  before: ["movie tickets"]
  at: {state: clarifying, says: [Buy movie, Cancel movie]}
  turns:
    - {say: "I want to purchase, obviously", flow: book_seats}
- kind: at_a_menu
  before: ["I want to pre-order snacks and send a gift card"]
  at: {state: clarifying, says: [snacks, gift card]}
  turns:
    - {say: "munchies first", flow: order_snacks}
- kind: at_a_menu
  before: ["I want to pre-order snacks and send a gift card"]
  at: {state: clarifying, says: [snacks, gift card]}
  turns:
    - {say: "Actually, skip both. Suspend my membership instead.", flow: freeze_membership}
