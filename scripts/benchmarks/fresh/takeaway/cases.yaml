# Model-written and model-labelled. Today is Wednesday 10 March 2027.

# plain
- kind: plain
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "lemme get the drunken noodles", asking: portions, slots: {dish: Drunken Noodles}}
- kind: plain
  before: ["I want to order food", "Green Curry"]
  at: {asking: portions}
  turns:
    - {say: "just the 1", asking: time, slots: {portions: 1}}
- kind: plain
  before: ["I want to order food", "Green Curry", "3"]
  at: {asking: time}
  turns:
    - {say: "like 8:15 tonight", asking: utensils, slots: {time: "20:15"}}
- kind: plain
  before: ["I want to order food", "Green Curry", "3", "7pm"]
  at: {asking: utensils}
  turns:
    - {say: "ya we're at a hotel so we got nothing", asking: name, slots: {utensils: true}}
- kind: plain
  before: ["I want to order food", "Green Curry", "3", "7pm"]
  at: {asking: utensils}
  turns:
    - {say: "We're good, got forks at home", asking: name, slots: {utensils: false}}
- kind: plain
  before: ["I want to order food", "Green Curry", "3", "7pm", "no"]
  at: {asking: name}
  turns:
    - {say: "its for marisol vega", state: confirming, slots: {name: Marisol Vega}}
- kind: plain
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks"]
  at: {state: confirming, flow: order_food}
  turns:
    - {say: "yesss send it im starving", called: {place_order: {dish: Green Curry, portions: 3, time: "19:00", utensils: false}}}
- kind: plain
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks"]
  at: {state: confirming, flow: order_food}
  turns:
    - {say: "oops 4 portions not 3", flow: order_food, slots: {portions: 4, time: "19:00"}}
- kind: plain
  before: ["tip the driver $6"]
  at: {state: confirming, slots: {amount: 6}}
  turns:
    - {say: "You bet", called: {tip_driver: {amount: 6}}}
- kind: plain
  before: ["I want to leave a tip"]
  at: {asking: amount}
  turns:
    - {say: "ten bucks, it was pouring out", state: confirming, slots: {amount: 10}}
- kind: plain
  before: ["I need catering"]
  at: {asking: day}
  turns:
    - {say: "It falls on April 17th.", asking: guests, slots: {day: 2027-04-17}}
- kind: plain
  before: ["cancel my order"]
  at: {asking: order}
  turns:
    - {say: "uhh T519", state: confirming, slots: {order: T519}}
    - {say: "yup cancel it", called: {cancel_order: {order: T519}}}
- kind: plain
  before: ["I want to add sides"]
  at: {asking: sides}
  turns:
    - {say: "potstickers n edamame plz", state: confirming, slots: {sides: [dumplings, edamame]}}
- kind: plain
  before: ["how long is the wait"]
  at: {asking: city}
  turns:
    - {say: "I am living in Sacramento", asking: method, slots: {city: Sacramento}}

# story
- kind: story
  turns:
    - {say: "ugh been in meetings since 8am and the fridge is empty. wanna order dinner, 2 portions, to get here at 6:30pm", flow: order_food, slots: {portions: 2, time: "18:30"}}
- kind: story
  turns:
    - {say: "Hello! My mother turns 80 next month and we're throwing her a surprise party on April 10. We expect 45 guests and would love for you to cater it.", flow: book_catering, slots: {day: 2027-04-10, guests: 45}}
- kind: story
  turns:
    - {say: "my 6 year old got ahold of my phone and somehow orderd a ton of food. its T882, need that canceled asap", flow: cancel_order, slots: {order: T882}}
- kind: story
  turns:
    - {say: "I go to visit my family in Manila, I come back only in April. Please to pause my lunch subscription from March 18 for 20 days.", flow: pause_plan, slots: {start: 2027-03-18, days: 20}}
- kind: story
  turns:
    - {say: "Your guy hauled a $70 order up 5 flights because our elevator's out. He deserves a $12 tip, can you do that?", flow: tip_driver, slots: {amount: 12}}
- kind: story
  turns:
    - {say: "driving back from reno rn and the kids are losing it. hows the wait for curbside in Berkeley", called: {get_wait: {city: Berkeley, method: curbside}}}

# acknowledges
- kind: acknowledges
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks", "Is there a delivery fee?"]
  at: {state: confirming, says: five miles}
  turns:
    - {say: "oh sweet", state: confirming, says: Green Curry, never_says: five miles}
- kind: acknowledges
  before: ["tip the driver $6", "Who gets the tip?"]
  at: {state: confirming, says: every cent}
  turns:
    - {say: "Glad to hear it, thanks.", state: confirming, says: $6, never_says: every cent}
    - {say: "Yes", called: {tip_driver: {amount: 6}}}
- kind: acknowledges
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks", "Is your meat halal?"]
  at: {state: confirming, says: certified}
  turns:
    - {say: "okay gotcha", state: confirming, says: Green Curry, never_says: certified}
- kind: acknowledges
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks", "Is there a delivery fee?"]
  at: {state: confirming, says: five miles}
  turns:
    - {say: "cool, place the order", called: {place_order: {dish: Green Curry, portions: 3}}}

# hollow_yes
- kind: hollow_yes
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks"]
  at: {state: confirming, flow: order_food}
  turns:
    - {say: "yeah lemme ask my roommate real quick"}
- kind: hollow_yes
  before: ["tip the driver $6"]
  at: {state: confirming, slots: {amount: 6}}
  turns:
    - {say: "Yeah no, he left it in a puddle"}
- kind: hollow_yes
  before: ["I need catering", "March 27", "30", "Street Market"]
  at: {state: confirming, flow: book_catering}
  turns:
    - {say: "Sounds good, but I need my boss to sign off before you book anything."}
- kind: hollow_yes
  before: ["I want to order food", "Green Curry", "3", "7pm"]
  at: {asking: utensils}
  turns:
    - {say: "sure, if I wanted to kill more turtles", flow: order_food, either: [{slots: {utensils: false}}, {slots: {utensils: null}}]}
- kind: hollow_yes
  before: ["I need catering", "March 27", "30", "Street Market"]
  at: {state: confirming, flow: book_catering}
  turns:
    - {say: "Absolutely, no need to wait", called: {book_catering: {day: 2027-03-27, guests: 30}}}

# rules_out
- kind: rules_out
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "no pad thai im allergic to shellfish", flow: order_food, slots: {dish: null}}
- kind: rules_out
  before: ["I want to order food", "Green Curry", "3"]
  at: {asking: time}
  turns:
    - {say: "I won't be home at 6pm", flow: order_food, slots: {time: null}}
- kind: rules_out
  before: ["I need catering"]
  at: {asking: day}
  turns:
    - {say: "They moved it off Friday, it's Sunday now", asking: guests, slots: {day: 2027-03-14}}
- kind: rules_out
  before: ["I need catering", "March 27", "30"]
  at: {asking: buffet}
  turns:
    - {say: "Anything other than the Garden Table, these are meat people", flow: book_catering, slots: {buffet: null}}

# asks_about
- kind: asks_about
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "is there coconut milk in the green curry", flow: order_food, slots: {dish: null}}
- kind: asks_about
  before: ["I want to leave a tip"]
  at: {asking: amount}
  turns:
    - {say: "is $3 considered rude?", flow: tip_driver, slots: {amount: null}}
- kind: asks_about
  before: ["I want to order food", "Green Curry"]
  at: {asking: portions}
  turns:
    - {say: "Are 2 portions typically enough for three adults?", slots: {portions: null}}
- kind: asks_about
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "could I try the buddha bowl?", asking: portions, slots: {dish: Buddha Bowl}}

# units
- kind: units
  before: ["I need catering", "March 27"]
  at: {asking: guests}
  turns:
    - {say: "three dozen", flow: book_catering, either: [{slots: {guests: 36}}, {slots: {guests: null}}]}
- kind: units
  before: ["I need catering", "March 27"]
  at: {asking: guests}
  turns:
    - {say: "5 tables of 8", flow: book_catering, either: [{slots: {guests: 40}}, {slots: {guests: null}}]}
- kind: units
  before: ["I want to order food", "Green Curry"]
  at: {asking: portions}
  turns:
    - {say: "one each for me, my girlfriend and her sister", flow: order_food, either: [{slots: {portions: 3}}, {slots: {portions: null}}]}
- kind: units
  before: ["pause my subscription", "March 22"]
  at: {asking: days}
  turns:
    - {say: "three weeks total", flow: pause_plan, either: [{slots: {days: 21}}, {slots: {days: null}}]}

# relative
- kind: relative
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks"]
  at: {state: confirming, flow: order_food}
  turns:
    - {say: "can it come 30 min sooner", flow: order_food, slots: {time: "18:30", portions: 3}}
- kind: relative
  before: ["I need catering", "March 27", "30", "Street Market"]
  at: {state: confirming, flow: book_catering}
  turns:
    - {say: "Four more people just RSVP'd.", flow: book_catering, slots: {guests: 34}}
- kind: relative
  before: ["tip the driver $6"]
  at: {state: confirming, slots: {amount: 6}}
  turns:
    - {say: "eh double it", state: confirming, slots: {amount: 12}}
- kind: relative
  before: ["pause my subscription", "March 22", "5"]
  at: {state: confirming, slots: {days: 5}}
  turns:
    - {say: "start it a week later than that", state: confirming, slots: {start: 2027-03-29, days: 5}}

# leftover
- kind: leftover
  before: ["I want to add sides"]
  at: {asking: sides}
  turns:
    - {say: "rice, miso soup and a mango lassi", flow: add_sides, says: lassi, either: [{slots: {sides: [rice, miso soup]}}, {slots: {sides: null}}]}
- kind: leftover
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "pad thai for me and buddha bowl for her", flow: order_food, either: [{slots: {dish: null}, says: [Pad Thai, Buddha]}, {slots: {dish: Pad Thai}, says: Buddha}]}
- kind: leftover
  before: ["cancel my order"]
  at: {asking: order}
  turns:
    - {say: "it went thru twice, T310 + T311", either: [{slots: {order: null}, says: [T310, T311]}, {slots: {order: T310}, says: T311}]}
- kind: leftover
  turns:
    - {say: "I'd like to pause my subscription, book catering for a shower, and also tip yesterday's driver.", says: [catering, tip]}

# on_show
- kind: on_show
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "got anything vegan?", flow: order_food, slots: {dish: null}, says: Buddha}
    - {say: "bet, gimme that", slots: {dish: Buddha Bowl}}
- kind: on_show
  before: ["I need catering", "March 27", "30"]
  at: {asking: buffet}
  turns:
    - {say: "Which of them comes with dessert?", flow: book_catering, slots: {buffet: null}, says: Royal}
    - {say: "We'll go with that one.", slots: {buffet: Royal Banquet}}
- kind: on_show
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "which ones r spicy", flow: order_food, slots: {dish: null}, says: [Green Curry, Drunken]}
- kind: on_show
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "how much is the pad thai", slots: {dish: null}, says: $15}
    - {say: "whats cheapest", slots: {dish: null}, says: Buddha}
    - {say: "show me everything again", flow: order_food, slots: {dish: null}, says: [Pad Thai, Green Curry, Buddha, Drunken]}
    - {say: "Pad Thai", slots: {dish: Pad Thai}}

# refers
- kind: refers
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "the beef thing", slots: {dish: Drunken Noodles}}
- kind: refers
  before: ["I need catering", "March 27", "30"]
  at: {asking: buffet}
  turns:
    - {say: "Whichever is least expensive is fine.", slots: {buffet: Garden Table}}
- kind: refers
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "#2", slots: {dish: Green Curry}}
- kind: refers
  before: ["I want to order food"]
  at: {asking: dish}
  turns:
    - {say: "something mild for me", slots: {dish: null}, says: [Pad Thai, Buddha]}
    - {say: "the non vegan one", slots: {dish: Pad Thai}}

# own_values
- kind: own_values
  before: ["I want to order food", "Green Curry", "3", "7pm"]
  at: {asking: utensils}
  turns:
    - {say: "wait what did i order lol", asking: utensils, says: Green Curry, slots: {utensils: null}}
- kind: own_values
  before: ["I want to order food", "Green Curry", "3", "7pm", "no"]
  at: {asking: name}
  turns:
    - {say: "what time did I say", asking: name, says: "7", slots: {time: "19:00", name: null}}
- kind: own_values
  before: ["I need catering", "March 27", "30"]
  at: {asking: buffet}
  turns:
    - {say: "What headcount did I give you?", asking: buffet, says: "30", slots: {guests: 30, buffet: null}}
- kind: own_values
  before: ["pause my subscription", "March 22"]
  at: {asking: days}
  turns:
    - {say: "Which start date is in your system for me now?", asking: days, says: March 22, slots: {days: null}}

# goes_back
- kind: goes_back
  before: ["I want to order food", "Green Curry"]
  at: {asking: portions}
  turns:
    - {say: "ack didnt mean to click that dish", asking: dish, flow: order_food}
    - {say: "Pad Thai", asking: portions, slots: {dish: Pad Thai}}
- kind: goes_back
  before: ["I want to order food", "Green Curry", "3", "7pm"]
  at: {asking: utensils}
  turns:
    - {say: "back up a sec", asking: time, slots: {portions: 3, utensils: null}}
- kind: goes_back
  before: ["I need catering", "March 27", "30"]
  at: {asking: buffet}
  turns:
    - {say: "That number I gave you isn't right.", asking: guests, slots: {day: 2027-03-27}}
- kind: goes_back
  before: ["pause my subscription", "March 22"]
  at: {asking: days}
  turns:
    - {say: "undo pls", asking: start, flow: pause_plan}

# follows_up
- kind: follows_up
  before: ["how long is pickup taking in Oakland"]
  at: {state: idle, says: 17 minutes}
  turns:
    - {say: "hbu delivery", called: {get_wait: {city: Oakland, method: delivery}}, says: 42 minutes}
- kind: follows_up
  before: ["how long is pickup taking in Oakland"]
  at: {state: idle, says: 17 minutes}
  turns:
    - {say: "Is it any quicker in Fremont?", called: {get_wait: {city: Fremont, method: pickup}}}
- kind: follows_up
  before: ["I need catering", "March 27", "30", "Street Market", "yes"]
  at: {state: idle, says: EV-5120}
  turns:
    - {say: "We'll need the exact same thing on April 24 also.", flow: book_catering, slots: {day: 2027-04-24, guests: 30}}
- kind: follows_up
  before: ["add spring rolls", "yes"]
  at: {state: idle, says: in the bag}
  turns:
    - {say: "ooh and edamame", flow: add_sides, state: confirming, either: [{slots: {sides: [edamame]}}, {slots: {sides: [spring rolls, edamame]}}]}

# takes_back
- kind: takes_back
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks", "yes"]
  at: {state: idle, says: T738}
  turns:
    - {say: "crap nvm my husband already cooked, cancel that", flow: cancel_order, either: [{slots: {order: T738}}, {asking: order}]}
- kind: takes_back
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks", "yes"]
  at: {state: idle, says: T738}
  turns:
    - {say: "I should not have ordered this. Please take it back.", flow: cancel_order}
- kind: takes_back
  before: ["tip the driver $6", "yes"]
  at: {state: idle, says: TP-9041}
  turns:
    - {say: "wait undo that, i tipped him cash", flow: null, not_flow: cancel_order, never_says: [been refunded, is canceled], says: already}
- kind: takes_back
  before: ["I want to order food", "Green Curry", "3", "7pm", "no", "Dana Brooks"]
  at: {state: confirming, flow: order_food}
  turns:
    - {say: "eh never mind, not hungry", flow: null, not_flow: cancel_order, never_says: already}

# not_a_request
- kind: not_a_request
  turns:
    - {say: "yall catered my sisters wedding and people still talk about it", flow: null, not_flow: book_catering}
- kind: not_a_request
  turns:
    - {say: "I'm not trying to cancel, I just wanna add dumplings", flow: add_sides, not_flow: cancel_order, slots: {sides: [dumplings]}}
- kind: not_a_request
  turns:
    - {say: "already tipped the driver at the door fyi", flow: null, not_flow: tip_driver}
- kind: not_a_request
  turns:
    - {say: "Someday I might pause my subscription, but not yet.", flow: null, not_flow: pause_plan}

# near_scope
- kind: near_scope
  turns:
    - {say: "Can I reserve a table to eat in on Saturday?", flow: null, not_flow: [book_catering, order_food], either: [{state: clarifying}, {says: order}]}
- kind: near_scope
  turns:
    - {say: "how do i apply to be a driver for you", flow: null, not_flow: tip_driver, either: [{state: clarifying}, {says: driver}, {says: order}]}
- kind: near_scope
  turns:
    - {say: "I'd like to sign up for the lunch subscription", flow: null, not_flow: pause_plan, either: [{state: clarifying}, {says: subscription}]}
- kind: near_scope
  turns:
    - {say: "hungry af, bring me some grub", flow: order_food}

# at_a_menu
- kind: at_a_menu
  before: ["order"]
  at: {state: clarifying, says: [Place an order, Cancel an order]}
  turns:
    - {say: "a new one, i wanna eat", flow: order_food}
- kind: at_a_menu
  before: ["order"]
  at: {state: clarifying, says: [Place an order, Cancel an order]}
  turns:
    - {say: "get rid of the one I made", flow: cancel_order}
- kind: at_a_menu
  before: ["order"]
  at: {state: clarifying, says: [Place an order, Cancel an order]}
  turns:
    - {say: "hold up is the meat halal", says: certified, flow: null}
- kind: at_a_menu
  before: ["I need catering and I want to leave a tip"]
  at: {state: clarifying, says: [catering, tip]}
  turns:
    - {say: "party food first please", flow: book_catering}
