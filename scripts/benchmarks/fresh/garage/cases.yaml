# Model-written and model-labelled. Today is Wednesday 10 March 2027.

# plain
- kind: plain
  before: ["I want to book a service"]
  at: {asking: plate}
  turns:
    - {say: "reg is YD68KPO mate", asking: day, slots: {plate: YD68KPO}}
- kind: plain
  before: ["I want to book a service", "LM19XTR"]
  at: {asking: day}
  turns:
    - {say: "I'm off work on the 24th so then", asking: package, slots: {day: 2027-03-24}}
- kind: plain
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "platnum", asking: valet, slots: {package: Platinum}}
- kind: plain
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver"]
  at: {asking: valet}
  turns:
    - {say: "Oh yes, it's filthy inside", asking: owner, slots: {valet: true}}
- kind: plain
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver"]
  at: {asking: valet}
  turns:
    - {say: "nah I'll hoover it myself", asking: owner, slots: {valet: false}}
- kind: plain
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no"]
  at: {asking: owner}
  turns:
    - {say: "stick it under Bukola Adeyemi", state: confirming, slots: {owner: Bukola Adeyemi}}
- kind: plain
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry"]
  at: {state: confirming, flow: book_service}
  turns:
    - {say: "Spot on, get it booked", called: {book_service: {plate: LM19XTR, day: 2027-03-18, package: Silver, valet: false}}}
- kind: plain
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry"]
  at: {state: confirming, flow: book_service}
  turns:
    - {say: "upgrade me to the gold actually", flow: book_service, slots: {package: Gold, day: 2027-03-18}}
- kind: plain
  before: ["pay £120 off my invoice"]
  at: {state: confirming, slots: {amount: 120}}
  turns:
    - {say: "yh go ahead", called: {pay_invoice: {amount: 120}}}
- kind: plain
  before: ["I want to pay my invoice"]
  at: {asking: amount}
  turns:
    - {say: "I can manage 250 quid for now", state: confirming, slots: {amount: 250}}
- kind: plain
  before: ["I need new tyres", "2", "16 March"]
  at: {asking: time}
  turns:
    - {say: "half nine if poss", state: confirming, slots: {time: "09:30"}}
- kind: plain
  before: ["I need new tyres"]
  at: {asking: tyres}
  turns:
    - {say: "all four of them", asking: day, slots: {tyres: 4}}
- kind: plain
  before: ["cancel my service"]
  at: {asking: job}
  turns:
    - {say: "On the paper is written JB2268", state: confirming, slots: {job: JB2268}}
    - {say: "Yes, correct.", called: {cancel_service: {job: JB2268}}}
- kind: plain
  before: ["cancel job JB1040"]
  at: {state: confirming}
  turns:
    - {say: "no no leave it in", flow: null, never_says: is cancelled}

# story
- kind: story
  turns:
    - {say: "Morning. The spanner light came on on Monday and she's done 62,000 miles now, so it's high time. Could I book a service for 25 March? Reg is KN17WSB.", flow: book_service, slots: {day: 2027-03-25, plate: KN17WSB}}
- kind: story
  turns:
    - {say: "hit a pothole doing 40 last nite and shredded the fronts, need 2 new tyres fitted tomorow", flow: fit_tyres, slots: {tyres: 2, day: 2027-03-11, time: null}}
- kind: story
  turns:
    - {say: "My son's learning to drive in our old Toyota and has ridden it something awful. The brakes are fine, we had those done. What am I looking at for a new clutch?", called: {get_estimate: {part: clutch, make: Toyota}}}
- kind: story
  turns:
    - {say: "hello, my car stays with you for gearbox and i must bring 3 childs to school every morning. is possible to have courtesy car from monday for 5 days", flow: courtesy_car, slots: {start: 2027-03-15, days: 5}}
- kind: story
  turns:
    - {say: "Got your invoice for £460, bit more than I'd budgeted and I don't get paid till the 28th. I'd like to pay £200 of it today.", flow: pay_invoice, slots: {amount: 200}}
- kind: story
  turns:
    - {say: "so i ended up selling the thing to my neighbour at the weekend lol. no point servicing it now, pls cancel JB6603", flow: cancel_service, slots: {job: JB6603}}

# acknowledges
- kind: acknowledges
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry", "Is the work guaranteed?"]
  at: {state: confirming, says: twelve months}
  turns:
    - {say: "ah that's reassuring", state: confirming, says: LM19XTR, never_says: twelve months}
- kind: acknowledges
  before: ["pay £120 off my invoice", "Is there a card fee?"]
  at: {state: confirming, says: surcharge}
  turns:
    - {say: "ok ta", state: confirming, says: £120, never_says: surcharge}
    - {say: "yes", called: {pay_invoice: {amount: 120}}}
- kind: acknowledges
  before: ["I need new tyres", "2", "16 March", "11am", "Is there a waiting room?"]
  at: {state: confirming, says: lounge}
  turns:
    - {say: "Right you are.", state: confirming, says: 16 March, never_says: lounge}
- kind: acknowledges
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry", "Is the work guaranteed?"]
  at: {state: confirming, says: twelve months}
  turns:
    - {say: "Good. Go ahead and book it.", called: {book_service: {plate: LM19XTR, package: Silver}}}

# hollow_yes
- kind: hollow_yes
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry"]
  at: {state: confirming, flow: book_service}
  turns:
    - {say: "Yeah, let me just see what the main dealer wants for it first"}
- kind: hollow_yes
  before: ["pay £120 off my invoice"]
  at: {state: confirming, slots: {amount: 120}}
  turns:
    - {say: "Sure, once you've actually fixed the rattle"}
- kind: hollow_yes
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver"]
  at: {asking: valet}
  turns:
    - {say: "yes well I'm not sure it needs one", flow: book_service, either: [{slots: {valet: null}}, {slots: {valet: false}}]}
- kind: hollow_yes
  before: ["I need new tyres", "2", "16 March", "11am"]
  at: {state: confirming, slots: {time: "11:00"}}
  turns:
    - {say: "ok maybe, depends on my shifts"}
- kind: hollow_yes
  before: ["I need new tyres", "2", "16 March", "11am"]
  at: {state: confirming, slots: {time: "11:00"}}
  turns:
    - {say: "Yes, can't put it off any longer", called: {fit_tyres: {tyres: 2, day: 2027-03-16, time: "11:00"}}}

# rules_out
- kind: rules_out
  before: ["I want to book a service", "LM19XTR"]
  at: {asking: day}
  turns:
    - {say: "Mondays are hopeless for me", flow: book_service, slots: {day: null}}
- kind: rules_out
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "I'm not forking out for Platinum", flow: book_service, slots: {package: null}}
- kind: rules_out
  before: ["I need new tyres", "2", "16 March"]
  at: {asking: time}
  turns:
    - {say: "9am is no good, make it 2pm", state: confirming, slots: {time: "14:00"}}
- kind: rules_out
  before: ["I want to order supplies"]
  at: {asking: supplies}
  turns:
    - {say: "got plenty of screenwash, just the floor mats", slots: {supplies: [floor mats]}}

# asks_about
- kind: asks_about
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "Does the Bronze keep my dealer warranty valid?", flow: book_service, slots: {package: null}}
- kind: asks_about
  before: ["I want to pay my invoice"]
  at: {asking: amount}
  turns:
    - {say: "how on earth did it get to £460", flow: pay_invoice, slots: {amount: null}}
- kind: asks_about
  before: ["I need new tyres", "2"]
  at: {asking: day}
  turns:
    - {say: "does it get very busy on a saturday", slots: {day: null}}
- kind: asks_about
  before: ["I want to book a service", "LM19XTR"]
  at: {asking: day}
  turns:
    - {say: "Any chance you could squeeze it in Friday?", asking: package, slots: {day: 2027-03-12}}

# units
- kind: units
  before: ["I need a courtesy car", "22 March"]
  at: {asking: days}
  turns:
    - {say: "2 wks", flow: courtesy_car, either: [{slots: {days: 14}}, {slots: {days: null}}]}
- kind: units
  before: ["I need a courtesy car", "22 March"]
  at: {asking: days}
  turns:
    - {say: "only 48 hours", flow: courtesy_car, either: [{slots: {days: 2}}, {slots: {days: null}}]}
- kind: units
  before: ["I need new tyres"]
  at: {asking: tyres}
  turns:
    - {say: "two fronts and one rear", flow: fit_tyres, either: [{slots: {tyres: 3}}, {slots: {tyres: null}}]}
- kind: units
  before: ["I need new tyres"]
  at: {asking: tyres}
  turns:
    - {say: "2 pairs", flow: fit_tyres, either: [{slots: {tyres: 4}}, {slots: {tyres: null}}]}

# relative
- kind: relative
  before: ["I need new tyres", "2", "16 March", "11am"]
  at: {state: confirming, slots: {time: "11:00"}}
  turns:
    - {say: "can we knock it back an hour later", state: confirming, slots: {time: "12:00", day: 2027-03-16, tyres: 2}}
- kind: relative
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry"]
  at: {state: confirming, flow: book_service}
  turns:
    - {say: "The following day would suit me better", flow: book_service, slots: {day: 2027-03-19}}
- kind: relative
  before: ["pay £120 off my invoice"]
  at: {state: confirming, slots: {amount: 120}}
  turns:
    - {say: "stick another thirty on top", state: confirming, slots: {amount: 150}}
- kind: relative
  before: ["I need a courtesy car", "22 March", "3", "Corsa"]
  at: {state: confirming, flow: courtesy_car}
  turns:
    - {say: "one day less is enough for me", flow: courtesy_car, slots: {days: 2, start: 2027-03-22}}

# leftover
- kind: leftover
  before: ["I want to order supplies"]
  at: {asking: supplies}
  turns:
    - {say: "wipers, antifreeze and some jump leads", flow: order_supplies, says: jump leads, either: [{slots: {supplies: [wiper blades, antifreeze]}}, {slots: {supplies: null}}]}
- kind: leftover
  before: ["I want to book a service"]
  at: {asking: plate}
  turns:
    - {say: "We have two, GF15HNA and RE70MUD", flow: book_service, either: [{slots: {plate: null}, says: [GF15HNA, RE70MUD]}, {slots: {plate: GF15HNA}, says: RE70MUD}]}
- kind: leftover
  before: ["I need new tyres", "2"]
  at: {asking: day}
  turns:
    - {say: "17 March or 19 March, whichever", flow: fit_tyres, either: [{slots: {day: null}}, {slots: {day: 2027-03-17}, says: "19"}]}
- kind: leftover
  turns:
    - {say: "need a service booking, a courtesy car while its in, and I've still got to pay the last invoice", says: [courtesy, invoice]}

# on_show
- kind: on_show
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "Which costs the least?", flow: book_service, slots: {package: null}, says: Bronze}
    - {say: "that'll do me", slots: {package: Bronze}}
- kind: on_show
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "do any of them include spark plugs", flow: book_service, slots: {package: null}, says: Gold}
    - {say: "ok that one", slots: {package: Gold}}
- kind: on_show
  before: ["I need a courtesy car", "22 March", "3"]
  at: {asking: loaner}
  turns:
    - {say: "Have you a diesel among those?", flow: courtesy_car, slots: {loaner: null}, says: Octavia}
- kind: on_show
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "run them by me again", slots: {package: null}, says: [Silver, Bronze, Platinum, Gold]}
    - {say: "how long does the silver take", slots: {package: null}, says: 2 hours}
    - {say: "anything under £100?", flow: book_service, slots: {package: null}, says: Bronze}
    - {say: "Silver", slots: {package: Silver}}

# refers
- kind: refers
  before: ["I need a courtesy car", "22 March", "3"]
  at: {asking: loaner}
  turns:
    - {say: "I'll borrow the red one", slots: {loaner: Corsa}}
- kind: refers
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "the one at 229", slots: {package: Gold}}
- kind: refers
  before: ["I need a courtesy car", "22 March", "3"]
  at: {asking: loaner}
  turns:
    - {say: "bottom of the list", slots: {loaner: Yaris}}
- kind: refers
  before: ["I need a courtesy car", "22 March", "3"]
  at: {asking: loaner}
  turns:
    - {say: "one of the hatchbacks", slots: {loaner: null}, says: [Corsa, Yaris]}
    - {say: "not the petrol", slots: {loaner: Yaris}}

# own_values
- kind: own_values
  before: ["I want to book a service", "LM19XTR", "18 March"]
  at: {asking: package, slots: {day: 2027-03-18}}
  turns:
    - {say: "what reg did I type? fat fingers", asking: package, says: LM19XTR, slots: {package: null}}
- kind: own_values
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no"]
  at: {asking: owner}
  turns:
    - {say: "Remind me what package I went with", asking: owner, says: Silver, slots: {owner: null}}
- kind: own_values
  before: ["I need new tyres", "2", "16 March"]
  at: {asking: time}
  turns:
    - {say: "how many tyres have you got me down for", asking: time, says: "2", slots: {tyres: 2, time: null}}
- kind: own_values
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver"]
  at: {asking: valet}
  turns:
    - {say: "Could you read back what you've written down so far?", asking: valet, says: [LM19XTR, 18 March, Silver], slots: {valet: null}}

# goes_back
- kind: goes_back
  before: ["I want to book a service", "LM19XTR"]
  at: {asking: day}
  turns:
    - {say: "whoops thats the wrong reg", asking: plate, flow: book_service}
    - {say: "LM19XTP", asking: day, slots: {plate: LM19XTP}}
- kind: goes_back
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver"]
  at: {asking: valet}
  turns:
    - {say: "back one", asking: package, slots: {day: 2027-03-18, valet: null}}
- kind: goes_back
  before: ["I need new tyres", "2", "16 March"]
  at: {asking: time}
  turns:
    - {say: "Hang about, undo that last answer", asking: day, slots: {tyres: 2}}
- kind: goes_back
  before: ["I need a courtesy car", "22 March", "3"]
  at: {asking: loaner}
  turns:
    - {say: "I did mistake in before question", asking: days, slots: {start: 2027-03-22}}

# follows_up
- kind: follows_up
  before: ["how much is a clutch for a Ford"]
  at: {state: idle, says: £520}
  turns:
    - {say: "and the exhaust?", called: {get_estimate: {part: exhaust, make: Ford}}, says: £240}
- kind: follows_up
  before: ["how much is a clutch for a Ford"]
  at: {state: idle, says: £520}
  turns:
    - {say: "My wife's is a Kia, what would hers be?", called: {get_estimate: {part: clutch, make: Kia}}}
    - {say: "cambelt?", called: {get_estimate: {part: cambelt, make: Kia}}}
- kind: follows_up
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry", "yes"]
  at: {state: idle, says: JB7315}
  turns:
    - {say: "do the same for my other car, PJ21ZZA", flow: book_service, slots: {plate: PJ21ZZA, day: 2027-03-18}}
- kind: follows_up
  before: ["pay £120 off my invoice", "yes"]
  at: {state: idle, says: RC-3096}
  turns:
    - {say: "and another £50 while I'm at it", flow: pay_invoice, state: confirming, slots: {amount: 50}}
    - {say: "yep", called: {pay_invoice: {amount: 50}}}

# takes_back
- kind: takes_back
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry", "yes"]
  at: {state: idle, says: JB7315}
  turns:
    - {say: "Oh blast, I'm away that week. Scrap that.", flow: cancel_service, either: [{slots: {job: JB7315}}, {asking: job}]}
- kind: takes_back
  before: ["I want to book a service", "LM19XTR", "18 March", "Silver", "no", "Neil Parry", "yes"]
  at: {state: idle, says: JB7315}
  turns:
    - {say: "changed my mind sorry, unbook it", flow: cancel_service}
- kind: takes_back
  before: ["pay £120 off my invoice", "yes"]
  at: {state: idle, says: RC-3096}
  turns:
    - {say: "no wait wrong card!! reverse that", flow: null, not_flow: cancel_service, never_says: [been refunded, is cancelled], says: already}
- kind: takes_back
  before: ["I need wiper blades", "yes"]
  at: {state: idle, says: counter}
  turns:
    - {say: "actually cancel that, found a set in the shed", flow: null, not_flow: cancel_service, never_says: is cancelled, says: already}

# not_a_request
- kind: not_a_request
  turns:
    - {say: "Had new tyres off you in January and they've been grand", flow: null, not_flow: fit_tyres}
- kind: not_a_request
  turns:
    - {say: "Whatever you do, don't cancel my service", flow: null, not_flow: [cancel_service, book_service]}
- kind: not_a_request
  turns:
    - {say: "no need for a courtesy car, ill walk. can you put some antifreeze aside tho", flow: order_supplies, not_flow: courtesy_car, slots: {supplies: [antifreeze]}}
- kind: not_a_request
  turns:
    - {say: "My husband settled the invoice at the desk on Monday.", flow: null, not_flow: pay_invoice}

# near_scope
- kind: near_scope
  turns:
    - {say: "can you service my lawnmower", flow: null, not_flow: book_service, either: [{state: clarifying}, {says: service}]}
- kind: near_scope
  turns:
    - {say: "I'd like a VAT copy of my invoice emailed to my accountant", flow: null, not_flow: pay_invoice, either: [{state: clarifying}, {says: invoice}]}
- kind: near_scope
  turns:
    - {say: "Would you store my winter tyres over the summer?", flow: null, not_flow: fit_tyres, either: [{state: clarifying}, {says: tyre}]}
- kind: near_scope
  turns:
    - {say: "motor's overdue its yearly once-over, when can you have it", flow: book_service}

# at_a_menu
- kind: at_a_menu
  before: ["service"]
  at: {state: clarifying, says: [Book a service, Cancel a service]}
  turns:
    - {say: "calling one off", flow: cancel_service}
- kind: at_a_menu
  before: ["service"]
  at: {state: clarifying, says: [Book a service, Cancel a service]}
  turns:
    - {say: "I'd like to get one in the diary", flow: book_service}
- kind: at_a_menu
  before: ["service"]
  at: {state: clarifying, says: [Book a service, Cancel a service]}
  turns:
    - {say: "neither, whats a battery cost for a BMW", called: {get_estimate: {part: battery, make: BMW}}}
- kind: at_a_menu
  before: ["I need new tyres and I want to pay my invoice"]
  at: {state: clarifying, says: [tyre, invoice]}
  turns:
    - {say: "Let's settle the bill before anything else", flow: pay_invoice}
