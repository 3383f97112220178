# Model-written and model-labelled. Today is Wednesday 10 March 2027.

# plain
- kind: plain
  before: ["I need an engineer"]
  at: {asking: appliance}
  turns:
    - {say: "its the heat pump making a racket", asking: day, slots: {appliance: heat pump}}
- kind: plain
  before: ["I need an engineer", "boiler"]
  at: {asking: day}
  turns:
    - {say: "Tomorrow, we're freezing here", asking: window, slots: {day: 2027-03-11}}
- kind: plain
  before: ["I need an engineer", "boiler", "16 March"]
  at: {asking: window}
  turns:
    - {say: "8.30 suits", asking: call_ahead, slots: {window: "08:30"}}
- kind: plain
  before: ["I need an engineer", "boiler", "16 March", "12:45"]
  at: {asking: call_ahead}
  turns:
    - {say: "Please, as the doorbell doesn't work.", asking: contact, slots: {call_ahead: true}}
- kind: plain
  before: ["I need an engineer", "boiler", "16 March", "12:45"]
  at: {asking: call_ahead}
  turns:
    - {say: "dont bother im in all day", asking: contact, slots: {call_ahead: false}}
- kind: plain
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes"]
  at: {asking: contact}
  turns:
    - {say: "Will be my flatmate Dmitri Volkov", state: confirming, slots: {contact: Dmitri Volkov}}
- kind: plain
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes", "Joan Whitlock"]
  at: {state: confirming, flow: book_engineer}
  turns:
    - {say: "Everything is in order, proceed.", called: {book_engineer: {appliance: boiler, day: 2027-03-16, window: "12:45", call_ahead: true}}}
- kind: plain
  before: ["I want to switch tariff", "Anchor", "3", "5 April"]
  at: {state: confirming, flow: switch_tariff}
  turns:
    - {say: "Hmm, put Meadow instead of Anchor", flow: switch_tariff, slots: {tariff: Meadow, occupants: 3}}
- kind: plain
  before: ["pay £75 towards my bill"]
  at: {state: confirming, slots: {amount: 75}}
  turns:
    - {say: "YES TAKE IT", called: {pay_bill: {amount: 75}}}
- kind: plain
  before: ["I want to pay my bill"]
  at: {asking: amount}
  turns:
    - {say: "62.50 is all i can do", state: confirming, slots: {amount: 62.5}}
- kind: plain
  before: ["I want to switch tariff", "Anchor"]
  at: {asking: occupants}
  turns:
    - {say: "I live on my own", asking: start, slots: {occupants: 1}}
- kind: plain
  before: ["I want to switch tariff", "Anchor", "3"]
  at: {asking: start}
  turns:
    - {say: "first of May would be tidiest", state: confirming, slots: {start: 2027-05-01}}
- kind: plain
  before: ["set holiday mode", "26 March", "9"]
  at: {asking: time}
  turns:
    - {say: "noon-ish", state: confirming, slots: {time: "12:00"}}
- kind: plain
  before: ["cancel my engineer"]
  at: {asking: visit}
  turns:
    - {say: "Text said EN4190", state: confirming, slots: {visit: EN4190}}
    - {say: "I confirm", called: {cancel_engineer: {visit: EN4190}}}

# story
- kind: story
  turns:
    - {say: "No hot water since Sunday and I've a newborn in the house. I've checked the meter and that's fine, it's the boiler that keeps locking out. Get someone here Friday please.", flow: book_engineer, slots: {appliance: boiler, day: 2027-03-12}}
- kind: story
  turns:
    - {say: "were off to tenerife for our 25th anniversary!! leaving 2 april for 11 days so can u put the heating on holiday mode", flow: holiday_mode, slots: {start: 2027-04-02, days: 11, time: null}}
- kind: story
  turns:
    - {say: "I received a red letter saying I owe £218. I have been in hospital and got behind. I can pay £90 this morning if that helps.", flow: pay_bill, slots: {amount: 90}}
- kind: story
  turns:
    - {say: "Sorry for my english. Before we was 2 in the house but now we are 5 peoples and the price is too much. I want change the tariff.", flow: switch_tariff, slots: {occupants: 5, tariff: null}}
- kind: story
  turns:
    - {say: "turns out it was just a tripped switch, brother in law sorted it in 5 mins. so you can cancel the engineer, EN2746", flow: cancel_engineer, slots: {visit: EN2746}}
- kind: story
  turns:
    - {say: "We're thinking of getting solar panels and the installer wants some figures. Could you tell me how much electricity we got through in summer?", called: {get_usage: {fuel: electricity, season: summer}}}

# acknowledges
- kind: acknowledges
  before: ["I want to switch tariff", "Anchor", "3", "5 April", "Is there an exit fee?"]
  at: {state: confirming, says: exit fee}
  turns:
    - {say: "Fair enough.", state: confirming, says: Anchor, never_says: exit fee}
- kind: acknowledges
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes", "Joan Whitlock", "Do engineers carry ID?"]
  at: {state: confirming, says: badge}
  turns:
    - {say: "Thank you dear, one can't be too careful", state: confirming, says: Joan, never_says: badge}
- kind: acknowledges
  before: ["pay £75 towards my bill", "When will my balance update?"]
  at: {state: confirming, says: next morning}
  turns:
    - {say: "oh ok", state: confirming, says: £75, never_says: next morning}
    - {say: "yes pay it", called: {pay_bill: {amount: 75}}}
- kind: acknowledges
  before: ["I want to switch tariff", "Anchor", "3", "5 April", "Is there an exit fee?"]
  at: {state: confirming, says: exit fee}
  turns:
    - {say: "Yes, switch me over", called: {switch_tariff: {tariff: Anchor, occupants: 3, start: 2027-04-05}}}

# hollow_yes
- kind: hollow_yes
  before: ["I want to switch tariff", "Anchor", "3", "5 April"]
  at: {state: confirming, flow: switch_tariff}
  turns:
    - {say: "Okay, I'll talk it over with my partner tonight"}
- kind: hollow_yes
  before: ["pay £75 towards my bill"]
  at: {state: confirming, slots: {amount: 75}}
  turns:
    - {say: "yes yes you'd love that wouldn't you. not until someone reads my meter"}
- kind: hollow_yes
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes", "Joan Whitlock"]
  at: {state: confirming, flow: book_engineer}
  turns:
    - {say: "yep probably, just waiting to hear from the landlord"}
- kind: hollow_yes
  before: ["I need an engineer", "boiler", "16 March", "12:45"]
  at: {asking: call_ahead}
  turns:
    - {say: "Yes, the thing is I can't take calls at work", flow: book_engineer, either: [{slots: {call_ahead: false}}, {slots: {call_ahead: null}}]}
- kind: hollow_yes
  before: ["set holiday mode", "26 March", "9", "4pm"]
  at: {state: confirming, flow: holiday_mode}
  turns:
    - {say: "yeah, nothing wrong with that", called: {holiday_mode: {start: 2027-03-26, days: 9, time: "16:00"}}}

# rules_out
- kind: rules_out
  before: ["I need an engineer"]
  at: {asking: appliance}
  turns:
    - {say: "Well there's nothing wrong with the meter", flow: book_engineer, slots: {appliance: null}}
- kind: rules_out
  before: ["I need an engineer", "boiler"]
  at: {asking: day}
  turns:
    - {say: "whenever except the 18th, got a funeral", flow: book_engineer, slots: {day: null}}
- kind: rules_out
  before: ["I want to pay my bill"]
  at: {asking: amount}
  turns:
    - {say: "No way can I pay £218. £60.", state: confirming, slots: {amount: 60}}
- kind: rules_out
  before: ["I want to switch tariff"]
  at: {asking: tariff}
  turns:
    - {say: "got stung on Drift before, never again", flow: switch_tariff, slots: {tariff: null}}

# asks_about
- kind: asks_about
  before: ["I want to switch tariff"]
  at: {asking: tariff}
  turns:
    - {say: "Do you need a smart meter to be on Owl?", flow: switch_tariff, slots: {tariff: null}}
- kind: asks_about
  before: ["I want to pay my bill"]
  at: {asking: amount}
  turns:
    - {say: "Is that £218 based on an estimate?", flow: pay_bill, slots: {amount: null}}
- kind: asks_about
  before: ["set holiday mode", "26 March"]
  at: {asking: days}
  turns:
    - {say: "will the pipes freeze if its off for 14 days", slots: {days: null}}
- kind: asks_about
  before: ["I want to pay my bill"]
  at: {asking: amount}
  turns:
    - {say: "Would you accept £40?", state: confirming, slots: {amount: 40}}

# units
- kind: units
  before: ["set holiday mode", "26 March"]
  at: {asking: days}
  turns:
    - {say: "We're gone a fortnight", flow: holiday_mode, either: [{slots: {days: 14}}, {slots: {days: null}}]}
- kind: units
  before: ["set holiday mode", "26 March"]
  at: {asking: days}
  turns:
    - {say: "2 months, visiting my son in Perth", flow: holiday_mode, either: [{slots: {days: 60}}, {slots: {days: 61}}, {slots: {days: null}}]}
- kind: units
  before: ["I want to switch tariff", "Anchor"]
  at: {asking: occupants}
  turns:
    - {say: "me + 3 lodgers", flow: switch_tariff, either: [{slots: {occupants: 4}}, {slots: {occupants: null}}]}
- kind: units
  before: ["I want to switch tariff", "Anchor"]
  at: {asking: occupants}
  turns:
    - {say: "Two grown-ups and three little ones", flow: switch_tariff, either: [{slots: {occupants: 5}}, {slots: {occupants: null}}]}

# relative
- kind: relative
  before: ["pay £75 towards my bill"]
  at: {state: confirming, slots: {amount: 75}}
  turns:
    - {say: "a tenner less", state: confirming, slots: {amount: 65}}
- kind: relative
  before: ["set holiday mode", "26 March", "9", "4pm"]
  at: {state: confirming, flow: holiday_mode}
  turns:
    - {say: "have it come on two hours before that", state: confirming, slots: {time: "14:00", days: 9}}
- kind: relative
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes", "Joan Whitlock"]
  at: {state: confirming, flow: book_engineer}
  turns:
    - {say: "Could it be the same day the week after?", flow: book_engineer, slots: {day: 2027-03-23}}
- kind: relative
  before: ["I want to switch tariff", "Anchor", "3", "5 April"]
  at: {state: confirming, flow: switch_tariff}
  turns:
    - {say: "forgot the baby, so one more person", flow: switch_tariff, slots: {occupants: 4, start: 2027-04-05}}

# leftover
- kind: leftover
  before: ["I want the free energy-saving kit"]
  at: {asking: kit}
  turns:
    - {say: "shower timer, smart plug and an electric blanket if you do them", flow: order_kit, says: blanket}
- kind: leftover
  before: ["I need an engineer"]
  at: {asking: appliance}
  turns:
    - {say: "both the boiler and the solar panels", flow: book_engineer, either: [{slots: {appliance: null}, says: [boiler, solar]}, {slots: {appliance: boiler}, says: solar}]}
- kind: leftover
  turns:
    - {say: "You've double booked me. Cancel visits EN5007 and EN5008.", either: [{slots: {visit: null}, says: [EN5007, EN5008]}, {slots: {visit: EN5007}, says: EN5008}]}
- kind: leftover
  turns:
    - {say: "right, ive got a list: pay my bill, switch tariff, set holiday mode", says: [tariff, holiday]}

# on_show
- kind: on_show
  before: ["I want to switch tariff"]
  at: {asking: tariff}
  turns:
    - {say: "Is any of them renewable?", flow: switch_tariff, slots: {tariff: null}, says: Meadow}
    - {say: "Then I'll have that.", slots: {tariff: Meadow}}
- kind: on_show
  before: ["I want to switch tariff"]
  at: {asking: tariff}
  turns:
    - {say: "what works out cheapest per month", flow: switch_tariff, slots: {tariff: null}, says: Drift}
    - {say: "go with it", slots: {tariff: Drift}}
- kind: on_show
  before: ["I need an engineer", "boiler", "16 March"]
  at: {asking: window}
  turns:
    - {say: "whats the latest they can come", flow: book_engineer, slots: {window: null}, says: "17:15"}
- kind: on_show
  before: ["I want to switch tariff"]
  at: {asking: tariff}
  turns:
    - {say: "Which are the fixed ones?", slots: {tariff: null}, says: [Anchor, Meadow]}
    - {say: "How much was Anchor?", slots: {tariff: null}, says: £142}
    - {say: "Let me see the whole list once more", flow: switch_tariff, slots: {tariff: null}, says: [Anchor, Drift, Meadow, Owl]}
    - {say: "Owl", slots: {tariff: Owl}}

# refers
- kind: refers
  before: ["I want to switch tariff"]
  at: {asking: tariff}
  turns:
    - {say: "the car charging one", slots: {tariff: Owl}}
- kind: refers
  before: ["I need an engineer", "boiler", "16 March"]
  at: {asking: window}
  turns:
    - {say: "Lunchtime is best", slots: {window: "12:45"}}
- kind: refers
  before: ["I want to switch tariff"]
  at: {asking: tariff}
  turns:
    - {say: "i'll go for the two year fix", slots: {tariff: Anchor}}
- kind: refers
  before: ["I need an engineer", "boiler", "16 March"]
  at: {asking: window}
  turns:
    - {say: "I'd like Gareth, he came last time", slots: {window: null}, says: ["08:30", "17:15"]}
    - {say: "his earlier one", slots: {window: "08:30"}}

# own_values
- kind: own_values
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes"]
  at: {asking: contact}
  turns:
    - {say: "My memory's going. Which day did we settle on?", asking: contact, says: 16 March, slots: {contact: null}}
- kind: own_values
  before: ["I want to switch tariff", "Anchor", "3"]
  at: {asking: start}
  turns:
    - {say: "what tariff did i just pick", asking: start, says: Anchor, slots: {start: null}}
- kind: own_values
  before: ["I need an engineer", "boiler", "16 March", "12:45"]
  at: {asking: call_ahead}
  turns:
    - {say: "what details have you taken", asking: call_ahead, says: [boiler, 16 March, "12:45"], slots: {call_ahead: null}}
- kind: own_values
  before: ["set holiday mode", "26 March", "9"]
  at: {asking: time}
  turns:
    - {say: "Did I tell you when we leave?", asking: time, says: 26 March, slots: {days: 9, time: null}}

# goes_back
- kind: goes_back
  before: ["I want to switch tariff", "Anchor"]
  at: {asking: occupants}
  turns:
    - {say: "Can we rewind a step?", asking: tariff, flow: switch_tariff}
    - {say: "Drift", asking: occupants, slots: {tariff: Drift}}
- kind: goes_back
  before: ["I need an engineer", "boiler", "16 March"]
  at: {asking: window}
  turns:
    - {say: "no that date was wrong sorry", asking: day, slots: {appliance: boiler, window: null}}
- kind: goes_back
  before: ["set holiday mode", "26 March", "9"]
  at: {asking: time}
  turns:
    - {say: "ignore my last answer, I miscounted", asking: days, slots: {start: 2027-03-26, time: null}}
- kind: goes_back
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes"]
  at: {asking: contact}
  turns:
    - {say: "return to previous question please", asking: call_ahead, slots: {window: "12:45", contact: null}}

# follows_up
- kind: follows_up
  before: ["how much gas did I use in winter"]
  at: {state: idle, says: 920 kWh}
  turns:
    - {say: "How does that compare with autumn?", called: {get_usage: {fuel: gas, season: autumn}}, says: 580 kWh}
- kind: follows_up
  before: ["how much gas did I use in winter"]
  at: {state: idle, says: 920 kWh}
  turns:
    - {say: "now electric", called: {get_usage: {fuel: electricity, season: winter}}}
    - {say: "n spring", called: {get_usage: {fuel: electricity, season: spring}}}
- kind: follows_up
  before: ["set holiday mode", "26 March", "9", "4pm", "yes"]
  at: {state: idle, says: is set}
  turns:
    - {say: "We're away again from 14 May, so the same then", flow: holiday_mode, state: confirming, slots: {start: 2027-05-14, days: 9}}
    - {say: "yes", called: {holiday_mode: {start: 2027-05-14, days: 9}}}
- kind: follows_up
  before: ["pay £75 towards my bill", "yes"]
  at: {state: idle, says: PB-7720}
  turns:
    - {say: "do that once more but £25", flow: pay_bill, state: confirming, slots: {amount: 25}}

# takes_back
- kind: takes_back
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes", "Joan Whitlock", "yes"]
  at: {state: idle, says: EN8452}
  turns:
    - {say: "Would you believe it's just fired up. Don't send them after all.", flow: cancel_engineer, either: [{slots: {visit: EN8452}}, {asking: visit}]}
- kind: takes_back
  before: ["I need an engineer", "boiler", "16 March", "12:45", "yes", "Joan Whitlock", "yes"]
  at: {state: idle, says: EN8452}
  turns:
    - {say: "oh wait scrub that", flow: cancel_engineer}
- kind: takes_back
  before: ["pay £75 towards my bill", "yes"]
  at: {state: idle, says: PB-7720}
  turns:
    - {say: "Stop, that was my rent money, cancel it", flow: null, not_flow: cancel_engineer, never_says: [been refunded, is cancelled], says: already}
- kind: takes_back
  before: ["I want to switch tariff", "Anchor", "3", "5 April"]
  at: {state: confirming, flow: switch_tariff}
  turns:
    - {say: "no i've gone off the idea, drop it", flow: null, not_flow: cancel_engineer, never_says: already}

# not_a_request
- kind: not_a_request
  turns:
    - {say: "I have no wish to switch tariff, so please stop writing to me about it.", flow: null, not_flow: switch_tariff}
- kind: not_a_request
  turns:
    - {say: "your engineer came round yesterday, lovely chap", flow: null, not_flow: [book_engineer, cancel_engineer]}
- kind: not_a_request
  turns:
    - {say: "Bill's been paid, that's not why I'm here. I'd like some radiator foil sent.", flow: order_kit, not_flow: pay_bill, slots: {kit: [radiator foil]}}
- kind: not_a_request
  turns:
    - {say: "my sister always uses holiday mode when she goes away", flow: null, not_flow: holiday_mode}

# near_scope
- kind: near_scope
  turns:
    - {say: "I want to submit a meter reading", flow: null, not_flow: [book_engineer, check_usage], either: [{state: clarifying}, {says: usage}, {says: engineer}]}
- kind: near_scope
  turns:
    - {say: "can i get my bill in large print", flow: null, not_flow: pay_bill, either: [{state: clarifying}, {says: bill}]}
- kind: near_scope
  turns:
    - {say: "Could you switch my broadband over as well?", flow: null, not_flow: switch_tariff, either: [{state: clarifying}, {says: tariff}]}
- kind: near_scope
  turns:
    - {say: "id like to square up what i owe you", flow: pay_bill}

# at_a_menu
- kind: at_a_menu
  before: ["engineer visit"]
  at: {state: clarifying, says: [Book an engineer, Cancel an engineer]}
  turns:
    - {say: "need one to come round", flow: book_engineer}
- kind: at_a_menu
  before: ["engineer visit"]
  at: {state: clarifying, says: [Book an engineer, Cancel an engineer]}
  turns:
    - {say: "To stop the one that's arranged", flow: cancel_engineer}
- kind: at_a_menu
  before: ["I want to switch tariff and pay my bill"]
  at: {state: clarifying, says: [tariff, bill]}
  turns:
    - {say: "The cheaper plan business, to begin with", flow: switch_tariff}
- kind: at_a_menu
  before: ["I want to switch tariff and pay my bill"]
  at: {state: clarifying, says: [tariff, bill]}
  turns:
    - {say: "hang on, is there a fee for leaving?", says: exit fee}
