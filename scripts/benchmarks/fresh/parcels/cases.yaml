# Model-written and model-labelled. Today is Wednesday 10 March 2027.

# plain
- kind: plain
  before: ["I want to send a parcel"]
  at: {asking: destination}
  turns:
    - {say: "It must arrive to Southampton", asking: weight, slots: {destination: Southampton}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen"]
  at: {asking: weight}
  turns:
    - {say: "scales say 2.6", asking: day, slots: {weight: 2.6}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen", "4"]
  at: {asking: day}
  turns:
    - {say: "come fri", asking: service, slots: {day: 2027-03-12}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "Express, it's for a birthday", asking: signature, slots: {service: Express}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard"]
  at: {asking: signature}
  turns:
    - {say: "Definitely, things go missing round there", asking: recipient, slots: {signature: true}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard"]
  at: {asking: signature}
  turns:
    - {say: "na its only old clothes", asking: recipient, slots: {signature: false}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no"]
  at: {asking: recipient}
  turns:
    - {say: "FAO Chidi Okonkwo", state: confirming, slots: {recipient: Chidi Okonkwo}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr"]
  at: {state: confirming, flow: book_collection}
  turns:
    - {say: "yeh thats all good", called: {book_collection: {destination: Aberdeen, weight: 4, day: 2027-03-17, service: Standard, signature: false}}}
- kind: plain
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr"]
  at: {state: confirming, flow: book_collection}
  turns:
    - {say: "Just reweighed it and it's 6 kg", flow: book_collection, slots: {weight: 6, destination: Aberdeen}}
- kind: plain
  before: ["pay £36 of import duty"]
  at: {state: confirming, slots: {amount: 36}}
  turns:
    - {say: "Fine, pay it.", called: {pay_customs: {amount: 36}}}
- kind: plain
  before: ["I missed a delivery", "15 March"]
  at: {asking: time}
  turns:
    - {say: "im back from work by 6.45pm", state: confirming, slots: {time: "18:45"}}
- kind: plain
  before: ["hold my parcels", "Station Road"]
  at: {asking: days}
  turns:
    - {say: "twelve ought to cover it", state: confirming, slots: {days: 12}}
    - {say: "Correct", called: {hold_parcels: {days: 12, point: Station Road}}}
- kind: plain
  before: ["I want to order packaging"]
  at: {asking: materials}
  turns:
    - {say: "Some jiffy bags and fragile stickers, thanks", state: confirming, slots: {materials: [padded bags, fragile stickers]}}
- kind: plain
  before: ["cancel my collection"]
  at: {asking: reference}
  turns:
    - {say: "here u go PC19940", state: confirming, slots: {reference: PC19940}}

# story
- kind: story
  turns:
    - {say: "sold my old amp on ebay for 150 and the buyers chasing me. its 11kg boxed up, going to Nottingham, can you collect tomorrow", flow: book_collection, slots: {weight: 11, destination: Nottingham, day: 2027-03-11}}
- kind: story
  turns:
    - {say: "I was IN THE HOUSE at 9am on Tuesday and your driver just shoved a card through without knocking. Bring it back Saturday at 10am.", flow: redeliver, slots: {day: 2027-03-13, time: "10:00"}}
- kind: story
  turns:
    - {say: "Greetings. My mother has sended gift from Lahore, value 200 pound, and it is stuck in the border. I wish to pay £48 customs charge.", flow: pay_customs, slots: {amount: 48}}
- kind: story
  turns:
    - {say: "We live in Hull but our daughter's studying abroad and she's homesick for teabags. Roughly what would a small parcel to Vienna set me back?", called: {get_quote: {city: Vienna, size: small}}}
- kind: story
  turns:
    - {say: "Moving apartments and I own way too many dishes. I've got tape already but I'm gonna need to order bubble wrap and cartons.", flow: order_packaging, either: [{slots: {materials: [bubble wrap, cartons]}}, {slots: {materials: [cartons, bubble wrap]}}]}
- kind: story
  turns:
    - {say: "had 2 nicked off the doorstep this year and im working offshore again soon, can you hold my parcels for 18 days", flow: hold_parcels, slots: {days: 18, point: null}}

# acknowledges
- kind: acknowledges
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr", "Do I need a printer?"]
  at: {state: confirming, says: brings the label}
  turns:
    - {say: "phew, good", state: confirming, says: Aberdeen, never_says: brings the label}
- kind: acknowledges
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr", "Are parcels insured?"]
  at: {state: confirming, says: one hundred}
  turns:
    - {say: "I see. Many thanks for explaining.", state: confirming, says: Aberdeen, never_says: one hundred}
    - {say: "Yes please book", called: {book_collection: {destination: Aberdeen, weight: 4}}}
- kind: acknowledges
  before: ["pay £36 of import duty", "Is my card safe?"]
  at: {state: confirming, says: encrypted}
  turns:
    - {say: "sure ok", state: confirming, says: £36, never_says: encrypted}
- kind: acknowledges
  before: ["pay £36 of import duty", "Is my card safe?"]
  at: {state: confirming, says: encrypted}
  turns:
    - {say: "In that case yes, go ahead", called: {pay_customs: {amount: 36}}}

# hollow_yes
- kind: hollow_yes
  before: ["pay £36 of import duty"]
  at: {state: confirming, slots: {amount: 36}}
  turns:
    - {say: "Yes, and pigs might fly. It was a gift!"}
- kind: hollow_yes
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr"]
  at: {state: confirming, flow: book_collection}
  turns:
    - {say: "ok leave it with me, buyer hasnt paid yet"}
- kind: hollow_yes
  before: ["I missed a delivery", "15 March", "1pm"]
  at: {state: confirming, slots: {time: "13:00"}}
  turns:
    - {say: "Yeah I might be out then though"}
- kind: hollow_yes
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard"]
  at: {asking: signature}
  turns:
    - {say: "Yes or no, I cannot decide this", flow: book_collection, slots: {signature: null}}
- kind: hollow_yes
  before: ["I missed a delivery", "15 March", "1pm"]
  at: {state: confirming, slots: {time: "13:00"}}
  turns:
    - {say: "yes and dont be late this time", called: {redeliver: {day: 2027-03-15, time: "13:00"}}}

# rules_out
- kind: rules_out
  before: ["I missed a delivery"]
  at: {asking: day}
  turns:
    - {say: "im out all day thursday", flow: redeliver, slots: {day: null}}
- kind: rules_out
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "Please not Saver, the last one vanished", flow: book_collection, slots: {service: null}}
- kind: rules_out
  before: ["I want to send a parcel"]
  at: {asking: destination}
  turns:
    - {say: "She's left Bristol, it's going to Truro", asking: weight, slots: {destination: Truro}}
- kind: rules_out
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no"]
  at: {asking: recipient}
  turns:
    - {say: "don't put Alan Reid on it, he's moved out", flow: book_collection, slots: {recipient: null}}

# asks_about
- kind: asks_about
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "is express guaranteed or just an aim", flow: book_collection, slots: {service: null}}
- kind: asks_about
  before: ["I want to send a parcel", "Aberdeen"]
  at: {asking: weight}
  turns:
    - {say: "Does the price jump once you go over 10 kg?", slots: {weight: null}}
- kind: asks_about
  before: ["I need to pay customs"]
  at: {asking: amount}
  turns:
    - {say: "84 quid is more than the shoes cost", flow: pay_customs, slots: {amount: null}}
- kind: asks_about
  before: ["I missed a delivery"]
  at: {asking: day}
  turns:
    - {say: "I don't suppose you could come on Monday?", asking: time, slots: {day: 2027-03-15}}

# units
- kind: units
  before: ["I want to send a parcel", "Aberdeen"]
  at: {asking: weight}
  turns:
    - {say: "750 grams", flow: book_collection, either: [{slots: {weight: 0.75}}, {slots: {weight: null}}]}
- kind: units
  before: ["I want to send a parcel", "Aberdeen"]
  at: {asking: weight}
  turns:
    - {say: "3 kilos for the contents plus 1 for the box", flow: book_collection, either: [{slots: {weight: 4}}, {slots: {weight: null}}]}
- kind: units
  before: ["hold my parcels", "Station Road"]
  at: {asking: days}
  turns:
    - {say: "a couple of weeks", flow: hold_parcels, either: [{slots: {days: 14}}, {slots: {days: null}}]}
- kind: units
  before: ["hold my parcels", "Station Road"]
  at: {asking: days}
  turns:
    - {say: "1 week and 2 days", flow: hold_parcels, either: [{slots: {days: 9}}, {slots: {days: null}}]}

# relative
- kind: relative
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr"]
  at: {state: confirming, flow: book_collection}
  turns:
    - {say: "ive put a book in so its a kilo heavier", flow: book_collection, slots: {weight: 5, day: 2027-03-17}}
- kind: relative
  before: ["I missed a delivery", "15 March", "1pm"]
  at: {state: confirming, slots: {time: "13:00"}}
  turns:
    - {say: "Postpone it by one day", state: confirming, slots: {day: 2027-03-16, time: "13:00"}}
- kind: relative
  before: ["I missed a delivery", "15 March", "1pm"]
  at: {state: confirming, slots: {time: "13:00"}}
  turns:
    - {say: "3 hrs later is safer", state: confirming, slots: {day: 2027-03-15, time: "16:00"}}
- kind: relative
  before: ["hold my parcels", "Station Road", "10"]
  at: {state: confirming, slots: {days: 10}}
  turns:
    - {say: "knock three days off", state: confirming, slots: {days: 7}}

# leftover
- kind: leftover
  before: ["I want to order packaging"]
  at: {asking: materials}
  turns:
    - {say: "bubble wrap, tape, marker pen", flow: order_packaging, says: marker, either: [{slots: {materials: [bubble wrap, tape]}}, {slots: {materials: null}}]}
- kind: leftover
  before: ["I want to send a parcel"]
  at: {asking: destination}
  turns:
    - {say: "one's for Derby and the other's for Belfast", flow: book_collection, either: [{slots: {destination: null}, says: [Derby, Belfast]}, {slots: {destination: Derby}, says: Belfast}]}
- kind: leftover
  before: ["cancel my collection"]
  at: {asking: reference}
  turns:
    - {say: "PC22301, PC22302", either: [{slots: {reference: null}, says: [PC22301, PC22302]}, {slots: {reference: PC22301}, says: PC22302}]}
- kind: leftover
  turns:
    - {say: "I have to arrange a redelivery, after this pay the customs, and also order packaging", says: [customs, packaging]}

# on_show
- kind: on_show
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "which gets there quickest", flow: book_collection, slots: {service: null}, says: Express}
    - {say: "use that", slots: {service: Express}}
- kind: on_show
  before: ["hold my parcels"]
  at: {asking: point}
  turns:
    - {say: "Which of those is nearest?", flow: hold_parcels, slots: {point: null}, says: Patel}
    - {say: "That one will be fine", slots: {point: Patel}}
- kind: on_show
  before: ["hold my parcels"]
  at: {asking: point}
  turns:
    - {say: "any open 24 hours?", flow: hold_parcels, slots: {point: null}, says: Station Road}
- kind: on_show
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "what do you have for less than £9", slots: {service: null}, says: [Standard, Saver]}
    - {say: "how many days is Standard", slots: {service: null}, says: 3 days}
    - {say: "repeat all the choices", flow: book_collection, slots: {service: null}, says: [Standard, Express, Saver, Eco]}
    - {say: "Eco", slots: {service: Eco}}

# refers
- kind: refers
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "cheapest youve got, no rush", slots: {service: Saver}}
- kind: refers
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "The £10 option", slots: {service: Eco}}
- kind: refers
  before: ["hold my parcels"]
  at: {asking: point}
  turns:
    - {say: "the one that isn't a locker", slots: {point: Patel}}
- kind: refers
  before: ["hold my parcels"]
  at: {asking: point}
  turns:
    - {say: "locker pls", slots: {point: null}, says: [Station Road, Retail Park]}
    - {say: "the one where I can park", slots: {point: Retail Park}}

# own_values
- kind: own_values
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March"]
  at: {asking: service}
  turns:
    - {say: "what weight did i put", asking: service, says: "4", slots: {weight: 4, service: null}}
- kind: own_values
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no"]
  at: {asking: recipient}
  turns:
    - {say: "Just checking, which town have you got it going to?", asking: recipient, says: Aberdeen, slots: {recipient: null}}
- kind: own_values
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard"]
  at: {asking: signature}
  turns:
    - {say: "show me what is filled until now", asking: signature, says: [Aberdeen, 17 March, Standard], slots: {signature: null}}
- kind: own_values
  before: ["hold my parcels", "Station Road"]
  at: {asking: days}
  turns:
    - {say: "where did I say to hold them", asking: days, says: Station Road, slots: {days: null}}

# goes_back
- kind: goes_back
  before: ["I want to send a parcel", "Aberdeen", "4"]
  at: {asking: day}
  turns:
    - {say: "hold on that weight cant be right", asking: weight, slots: {destination: Aberdeen, day: null}}
    - {say: "7", asking: day, slots: {weight: 7}}
- kind: goes_back
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard"]
  at: {asking: signature}
  turns:
    - {say: "One step backwards please", asking: service, slots: {day: 2027-03-17, signature: null}}
- kind: goes_back
  before: ["I missed a delivery", "15 March"]
  at: {asking: time}
  turns:
    - {say: "let me change what I just said", asking: day, flow: redeliver}
- kind: goes_back
  before: ["hold my parcels", "Station Road"]
  at: {asking: days}
  turns:
    - {say: "pressed the wrong one", asking: point, flow: hold_parcels}

# follows_up
- kind: follows_up
  before: ["how much is a medium parcel to Paris"]
  at: {state: idle, says: £14}
  turns:
    - {say: "if it was large?", called: {get_quote: {city: Paris, size: large}}, says: £22}
- kind: follows_up
  before: ["how much is a medium parcel to Paris"]
  at: {state: idle, says: £14}
  turns:
    - {say: "Try Amsterdam", called: {get_quote: {city: Amsterdam, size: medium}}}
    - {say: "and just an envelope", called: {get_quote: {city: Amsterdam, size: letter}}}
- kind: follows_up
  before: ["cancel collection PC70015", "yes"]
  at: {state: idle, says: PC70015}
  turns:
    - {say: "ditto PC70016", flow: cancel_collection, state: confirming, slots: {reference: PC70016}}
    - {say: "yes", called: {cancel_collection: {reference: PC70016}}}
- kind: follows_up
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr", "yes"]
  at: {state: idle, says: PC48263}
  turns:
    - {say: "I've an identical box to go on 24 March, can you do that again?", flow: book_collection, slots: {day: 2027-03-24, destination: Aberdeen, weight: 4}}

# takes_back
- kind: takes_back
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr", "yes"]
  at: {state: idle, says: PC48263}
  turns:
    - {say: "typical, buyer's just pulled out. kill that booking", flow: cancel_collection, either: [{slots: {reference: PC48263}}, {asking: reference}]}
- kind: takes_back
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr", "yes"]
  at: {state: idle, says: PC48263}
  turns:
    - {say: "Sorry to mess you about, but can I retract that?", flow: cancel_collection}
- kind: takes_back
  before: ["pay £36 of import duty", "yes"]
  at: {state: idle, says: CU-6024}
  turns:
    - {say: "wait the seller says he paid it. cancel that!!", flow: null, not_flow: cancel_collection, never_says: [been refunded, is cancelled], says: already}
- kind: takes_back
  before: ["I want to send a parcel", "Aberdeen", "4", "17 March", "Standard", "no", "Moira Kerr"]
  at: {state: confirming, flow: book_collection}
  turns:
    - {say: "Don't bother, I'll drive it up there myself", flow: null, not_flow: cancel_collection, never_says: already}

# not_a_request
- kind: not_a_request
  turns:
    - {say: "sent a parcel with you last week and it got there early, cheers", flow: null, not_flow: book_collection}
- kind: not_a_request
  turns:
    - {say: "No redelivery needed, the neighbour took it in.", flow: null, not_flow: [redeliver, cancel_collection]}
- kind: not_a_request
  turns:
    - {say: "I'm not booking anything yet, only want to know what a large parcel to Oslo costs", not_flow: book_collection, called: {get_quote: {city: Oslo, size: large}}}
- kind: not_a_request
  turns:
    - {say: "I sometimes wonder what happens to people who never pay customs", flow: null, not_flow: pay_customs}

# near_scope
- kind: near_scope
  turns:
    - {say: "where is my parcel right now, can you track it", flow: null, not_flow: [book_collection, redeliver, hold_parcels], either: [{state: clarifying}, {says: collection}, {says: parcel}]}
- kind: near_scope
  turns:
    - {say: "I was overcharged by customs and want it refunded", flow: null, not_flow: pay_customs, either: [{state: clarifying}, {says: customs}]}
- kind: near_scope
  turns:
    - {say: "Will you take away my old packaging for recycling?", flow: null, not_flow: [order_packaging, book_collection], either: [{state: clarifying}, {says: packaging}]}
- kind: near_scope
  turns:
    - {say: "nobody was home when the van came, can it have another go", flow: redeliver}

# at_a_menu
- kind: at_a_menu
  before: ["collection"]
  at: {state: clarifying, says: [Book a collection, Cancel a collection]}
  turns:
    - {say: "set one up", flow: book_collection}
- kind: at_a_menu
  before: ["collection"]
  at: {state: clarifying, says: [Book a collection, Cancel a collection]}
  turns:
    - {say: "The driver must not come anymore", flow: cancel_collection}
- kind: at_a_menu
  before: ["collection"]
  at: {state: clarifying, says: [Book a collection, Cancel a collection]}
  turns:
    - {say: "do i have to print anything myself", says: brings the label, flow: null}
- kind: at_a_menu
  before: ["I want to order packaging and pay customs"]
  at: {state: clarifying, says: [packaging, customs]}
  turns:
    - {say: "duty first, then the boxes", flow: pay_customs}
