# Model-written and model-labelled. Today is Wednesday 10 March 2027.

# plain
- kind: plain
  before: ["I want to buy a ticket"]
  at: {asking: origin}
  turns:
    - {say: "I shall be setting off from Durham.", asking: destination, slots: {origin: Durham}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield"]
  at: {asking: destination}
  turns:
    - {say: "up to glasgow", asking: day, slots: {destination: Glasgow, origin: Sheffield}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield", "Cardiff"]
  at: {asking: day}
  turns:
    - {say: "this sat", asking: train, slots: {day: 2027-03-13}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "The 14:05 will do nicely", asking: passengers, slots: {train: "14:05"}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25"]
  at: {asking: passengers}
  turns:
    - {say: "there's six of us altogether", asking: flexible, slots: {passengers: 6}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2"]
  at: {asking: flexible}
  turns:
    - {say: "aye, plans might change", state: confirming, slots: {flexible: true}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2"]
  at: {asking: flexible}
  turns:
    - {say: "Not necessary, thank you.", state: confirming, slots: {flexible: false}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no"]
  at: {state: confirming, flow: buy_ticket}
  turns:
    - {say: "That's the one, purchase it please", called: {buy_ticket: {origin: Sheffield, destination: Cardiff, day: 2027-03-20, train: "10:25", passengers: 2}}}
- kind: plain
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no"]
  at: {state: confirming, flow: buy_ticket}
  turns:
    - {say: "destination should be Swansea", flow: buy_ticket, slots: {destination: Swansea, origin: Sheffield}}
- kind: plain
  before: ["put £20 on my smartcard"]
  at: {state: confirming, slots: {amount: 20}}
  turns:
    - {say: "okey", called: {top_up: {amount: 20}}}
- kind: plain
  before: ["I need assistance at the station", "ramp", "17 March"]
  at: {asking: time}
  turns:
    - {say: "ten past eight in the morning", asking: traveller, slots: {time: "08:10"}}
- kind: plain
  before: ["I need assistance at the station", "ramp", "17 March", "9am"]
  at: {asking: traveller}
  turns:
    - {say: "My father, Mr Harjit Sandhu", state: confirming, either: [{slots: {traveller: Harjit Sandhu}}, {slots: {traveller: Mr Harjit Sandhu}}]}
- kind: plain
  before: ["I want to claim for a delay"]
  at: {asking: minutes}
  turns:
    - {say: "55 bloody minutes", state: confirming, slots: {minutes: 55}}
    - {say: "too right, send it", called: {claim_delay: {minutes: 55}}}
- kind: plain
  before: ["cancel my ticket"]
  at: {asking: reference}
  turns:
    - {say: "ref no. RT61774", state: confirming, slots: {reference: RT61774}}

# story
- kind: story
  turns:
    - {say: "My granddaughter, who lives in Bath, is graduating and I wouldn't miss it for the world. I need a train from Norwich to Exeter on 6 April, please.", flow: buy_ticket, slots: {origin: Norwich, destination: Exeter, day: 2027-04-06}}
- kind: story
  turns:
    - {say: "stag do innit, was gonna be 9 of us but its 7 now. need tickets to newcastle on friday", flow: buy_ticket, slots: {destination: Newcastle, day: 2027-03-12, passengers: 7, origin: null}}
- kind: story
  turns:
    - {say: "Third time this month. We sat outside Stockport with no announcement and got in 47 minutes late. I pay £300 a month for this. I want compensation.", flow: claim_delay, slots: {minutes: 47}}
- kind: story
  turns:
    - {say: "Good day. My wife had operation of the knee 2 weeks ago and cannot walk far. We need wheelchair at station on Monday at 11am.", flow: book_assistance, slots: {aids: [wheelchair], day: 2027-03-15, time: "11:00"}}
- kind: story
  turns:
    - {say: "just got offered a job in the city, moving out of brighton to Woking next month. wots an annual pass from there", either: [{called: {get_season_price: {city: Woking, period: annual}}}, {asking: city, slots: {period: annual}}]}
- kind: story
  turns:
    - {say: "got turned away at the barrier this morning with only £2 on the smartcard, mortifying. can you load £35 on it", flow: top_up, slots: {amount: 35}}

# acknowledges
- kind: acknowledges
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no", "Can I bring my dog?"]
  at: {state: confirming, says: carrier}
  turns:
    - {say: "Splendid, he'll be pleased.", state: confirming, says: Cardiff, never_says: carrier}
- kind: acknowledges
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no", "Is there wifi on board?"]
  at: {state: confirming, says: carriage}
  turns:
    - {say: "noted", state: confirming, says: Cardiff, never_says: carriage}
    - {say: "yes buy it", called: {buy_ticket: {destination: Cardiff, passengers: 2}}}
- kind: acknowledges
  before: ["put £20 on my smartcard", "Does smartcard credit expire?"]
  at: {state: confirming, says: never expires}
  turns:
    - {say: "alright cheers", state: confirming, says: £20, never_says: never expires}
- kind: acknowledges
  before: ["put £20 on my smartcard", "Does smartcard credit expire?"]
  at: {state: confirming, says: never expires}
  turns:
    - {say: "yes do it", called: {top_up: {amount: 20}}}

# hollow_yes
- kind: hollow_yes
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no"]
  at: {state: confirming, flow: buy_ticket}
  turns:
    - {say: "Right, well, the coach is half that so I doubt it"}
- kind: hollow_yes
  before: ["cancel ticket RT50012"]
  at: {state: confirming}
  turns:
    - {say: "Yes... although the meeting may yet go ahead, so hold fire"}
- kind: hollow_yes
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2"]
  at: {asking: flexible}
  turns:
    - {say: "yeah i dunno really", flow: buy_ticket, slots: {flexible: null}}
- kind: hollow_yes
  before: ["put £20 on my smartcard"]
  at: {state: confirming, slots: {amount: 20}}
  turns:
    - {say: "ok but after payday not now"}
- kind: hollow_yes
  before: ["cancel ticket RT50012"]
  at: {state: confirming}
  turns:
    - {say: "Yes, I shan't be needing it", called: {cancel_ticket: {reference: RT50012}}}

# rules_out
- kind: rules_out
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "06:50 is far too early for me", flow: buy_ticket, slots: {train: null}}
- kind: rules_out
  before: ["I want to buy a ticket"]
  at: {asking: origin}
  turns:
    - {say: "cant go from Leeds, the line's shut", flow: buy_ticket, slots: {origin: null, destination: null}}
- kind: rules_out
  before: ["I want to buy a ticket", "Sheffield", "Cardiff"]
  at: {asking: day}
  turns:
    - {say: "not tomorrow, the 16th", asking: train, slots: {day: 2027-03-16}}
- kind: rules_out
  before: ["I need assistance at the station"]
  at: {asking: aids}
  turns:
    - {say: "She has her own wheelchair so not that, only a ramp", asking: day, slots: {aids: [ramp]}}

# asks_about
- kind: asks_about
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "Is the 20:35 usually full of drunks?", flow: buy_ticket, slots: {train: null}}
- kind: asks_about
  before: ["I want to buy a ticket", "Sheffield", "Cardiff"]
  at: {asking: day}
  turns:
    - {say: "are there strikes on friday", slots: {day: null}}
- kind: asks_about
  before: ["I need parking", "25 March", "4"]
  at: {asking: car_park}
  turns:
    - {say: "I heard cars get broken into at Canal Side", flow: reserve_parking, slots: {car_park: null}}
- kind: asks_about
  before: ["I need assistance at the station", "ramp", "17 March"]
  at: {asking: time}
  turns:
    - {say: "Would it be possible for them to come at 4.30pm?", asking: traveller, slots: {time: "16:30"}}

# units
- kind: units
  before: ["I want to claim for a delay"]
  at: {asking: minutes}
  turns:
    - {say: "2 hours!!", flow: claim_delay, either: [{slots: {minutes: 120}}, {slots: {minutes: null}}]}
- kind: units
  before: ["I want to claim for a delay"]
  at: {asking: minutes}
  turns:
    - {say: "an hour and ten", flow: claim_delay, either: [{slots: {minutes: 70}}, {slots: {minutes: null}}]}
- kind: units
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25"]
  at: {asking: passengers}
  turns:
    - {say: "Myself, my husband and our two boys", flow: buy_ticket, either: [{slots: {passengers: 4}}, {slots: {passengers: null}}]}
- kind: units
  before: ["I need parking", "25 March"]
  at: {asking: days}
  turns:
    - {say: "one full week", flow: reserve_parking, either: [{slots: {days: 7}}, {slots: {days: null}}]}

# relative
- kind: relative
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no"]
  at: {state: confirming, flow: buy_ticket}
  turns:
    - {say: "we'd better go the day before", flow: buy_ticket, slots: {day: 2027-03-19, passengers: 2}}
- kind: relative
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no"]
  at: {state: confirming, flow: buy_ticket}
  turns:
    - {say: "plus one, my mate's tagging along", flow: buy_ticket, slots: {passengers: 3, day: 2027-03-20}}
- kind: relative
  before: ["I need assistance at the station", "ramp", "17 March", "9am", "Edith Cole"]
  at: {state: confirming, flow: book_assistance}
  turns:
    - {say: "A quarter of an hour earlier, to be safe.", state: confirming, slots: {time: "08:45", day: 2027-03-17}}
- kind: relative
  before: ["I need parking", "25 March", "4", "Mill Lane"]
  at: {state: confirming, flow: reserve_parking}
  turns:
    - {say: "extend by 2 days", flow: reserve_parking, slots: {days: 6, start: 2027-03-25}}

# leftover
- kind: leftover
  before: ["I need assistance at the station"]
  at: {asking: aids}
  turns:
    - {say: "A porter, a ramp and a sign language interpreter", flow: book_assistance, says: interpreter}
- kind: leftover
  before: ["I want to buy a ticket", "Sheffield"]
  at: {asking: destination}
  turns:
    - {say: "York and then on to Edinburgh", flow: buy_ticket, either: [{slots: {destination: null}, says: [York, Edinburgh]}, {slots: {destination: York}, says: Edinburgh}, {slots: {destination: Edinburgh}, says: York}]}
- kind: leftover
  before: ["I need assistance at the station", "ramp", "17 March", "9am"]
  at: {asking: traveller}
  turns:
    - {say: "Arthur Penn and Mabel Frost", flow: book_assistance, says: [Arthur, Mabel]}
- kind: leftover
  turns:
    - {say: "buy a ticket, sort parking, also claim for last weeks delay", says: [parking, delay]}

# on_show
- kind: on_show
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "Is there anything after 6pm?", flow: buy_ticket, slots: {train: null}, says: "20:35"}
    - {say: "I'll take it", slots: {train: "20:35"}}
- kind: on_show
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "which ones go direct", flow: buy_ticket, slots: {train: null}, says: ["06:50", "20:35"]}
- kind: on_show
  before: ["I need parking", "25 March", "4"]
  at: {asking: car_park}
  turns:
    - {say: "can i charge an EV at any of em", flow: reserve_parking, slots: {car_park: null}, says: Canal Side}
    - {say: "that one pls", slots: {car_park: Canal Side}}
- kind: on_show
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "What's the lowest fare there?", slots: {train: null}, says: £27}
    - {say: "Where does the 10:25 change?", slots: {train: null}, says: Derby}
    - {say: "And what were the times again?", flow: buy_ticket, slots: {train: null}, says: ["06:50", "10:25", "14:05", "20:35"]}
    - {say: "10:25", slots: {train: "10:25"}}

# refers
- kind: refers
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "first train of the day", slots: {train: "06:50"}}
- kind: refers
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "the afternoon service, please", slots: {train: "14:05"}}
- kind: refers
  before: ["I need parking", "25 March", "4"]
  at: {asking: car_park}
  turns:
    - {say: "the one with a roof", slots: {car_park: Mill Lane}}
- kind: refers
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "I want a direct", slots: {train: null}, says: ["06:50", "20:35"]}
    - {say: "the later of them", slots: {train: "20:35"}}

# own_values
- kind: own_values
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March"]
  at: {asking: train}
  turns:
    - {say: "Sorry, what date are these for? What did I tell you?", asking: train, says: 20 March, slots: {train: null}}
- kind: own_values
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2"]
  at: {asking: flexible}
  turns:
    - {say: "which train am i on again", asking: flexible, says: "10:25", slots: {flexible: null}}
- kind: own_values
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25"]
  at: {asking: passengers}
  turns:
    - {say: "summarise my journey so far", asking: passengers, says: [Sheffield, Cardiff, 20 March], slots: {passengers: null}}
- kind: own_values
  before: ["I need parking", "25 March", "4"]
  at: {asking: car_park}
  turns:
    - {say: "how many days I have said?", asking: car_park, says: "4", slots: {days: 4, car_park: null}}

# goes_back
- kind: goes_back
  before: ["I want to buy a ticket", "Sheffield", "Cardiff"]
  at: {asking: day}
  turns:
    - {say: "Oh dear, that last answer was a mistake.", asking: destination, slots: {origin: Sheffield}}
    - {say: "Newport", asking: day, slots: {destination: Newport}}
- kind: goes_back
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25"]
  at: {asking: passengers}
  turns:
    - {say: "take me back to the trains", asking: train, slots: {day: 2027-03-20, passengers: null}}
- kind: goes_back
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2"]
  at: {asking: flexible}
  turns:
    - {say: "go bak", asking: passengers, slots: {train: "10:25", flexible: null}}
- kind: goes_back
  before: ["I need assistance at the station", "ramp", "17 March", "9am"]
  at: {asking: traveller}
  turns:
    - {say: "I've told you the wrong time", asking: time, slots: {day: 2027-03-17, traveller: null}}

# follows_up
- kind: follows_up
  before: ["how much is a monthly pass from Reading"]
  at: {state: idle, says: £347}
  turns:
    - {say: "Good grief. And weekly?", called: {get_season_price: {city: Reading, period: weekly}}, says: £97}
- kind: follows_up
  before: ["how much is a monthly pass from Reading"]
  at: {state: idle, says: £347}
  turns:
    - {say: "from Swindon?", called: {get_season_price: {city: Swindon, period: monthly}}}
    - {say: "what about quarterly", called: {get_season_price: {city: Swindon, period: quarterly}}}
- kind: follows_up
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no", "yes"]
  at: {state: idle, says: RT83946}
  turns:
    - {say: "and the same journey on 3 April please", flow: buy_ticket, slots: {origin: Sheffield, destination: Cardiff, day: 2027-04-03}}
- kind: follows_up
  before: ["I need parking", "25 March", "4", "Mill Lane", "yes"]
  at: {state: idle, says: PK-2284}
  turns:
    - {say: "need that again from 15 April", flow: reserve_parking, slots: {start: 2027-04-15, days: 4}}

# takes_back
- kind: takes_back
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no", "yes"]
  at: {state: idle, says: RT83946}
  turns:
    - {say: "argh the match has been postponed, cancel it", flow: cancel_ticket, either: [{slots: {reference: RT83946}}, {asking: reference}]}
- kind: takes_back
  before: ["I want to buy a ticket", "Sheffield", "Cardiff", "20 March", "10:25", "2", "no", "yes"]
  at: {state: idle, says: RT83946}
  turns:
    - {say: "On reflection I'd rather drive. Kindly reverse that purchase.", flow: cancel_ticket}
- kind: takes_back
  before: ["put £20 on my smartcard", "yes"]
  at: {state: idle, says: SC-4477}
  turns:
    - {say: "didnt mean to do that, undo", flow: null, not_flow: cancel_ticket, never_says: [been refunded, is cancelled], says: already}
- kind: takes_back
  before: ["I want to claim for a delay", "40", "yes"]
  at: {state: idle, says: DL-6150}
  turns:
    - {say: "Actually, withdraw that", flow: null, not_flow: cancel_ticket, never_says: [been withdrawn, is cancelled], says: already}

# not_a_request
- kind: not_a_request
  turns:
    - {say: "I bought my ticket at the machine this morning, no bother at all", flow: null, not_flow: buy_ticket}
- kind: not_a_request
  turns:
    - {say: "I do not require any assistance at the station, I manage perfectly well.", flow: null, not_flow: book_assistance}
- kind: not_a_request
  turns:
    - {say: "cba claiming for the delay, just top up my smartcard", flow: top_up, not_flow: claim_delay}
- kind: not_a_request
  turns:
    - {say: "wonder if anyone ever actually bothers with delay repay", flow: null, not_flow: claim_delay}

# near_scope
- kind: near_scope
  turns:
    - {say: "I'd like to appeal a parking fine I got at your station", flow: null, not_flow: [reserve_parking, claim_delay], either: [{state: clarifying}, {says: parking}]}
- kind: near_scope
  turns:
    - {say: "lost my smartcard, need a replacement", flow: null, not_flow: top_up, either: [{state: clarifying}, {says: smartcard}]}
- kind: near_scope
  turns:
    - {say: "Can you book me a flight to Dublin?", flow: null, not_flow: buy_ticket, either: [{state: clarifying}, {says: ticket}]}
- kind: near_scope
  turns:
    - {say: "two seats on something heading to Plymouth, if you'd be so kind", flow: buy_ticket}

# at_a_menu
- kind: at_a_menu
  before: ["ticket"]
  at: {state: clarifying, says: [Buy a ticket, Cancel a ticket]}
  turns:
    - {say: "I haven't got one yet and need one", flow: buy_ticket}
- kind: at_a_menu
  before: ["ticket"]
  at: {state: clarifying, says: [Buy a ticket, Cancel a ticket]}
  turns:
    - {say: "want my money back on it", flow: cancel_ticket}
- kind: at_a_menu
  before: ["ticket"]
  at: {state: clarifying, says: [Buy a ticket, Cancel a ticket]}
  turns:
    - {say: "Forget that, I need a ramp for my mum", flow: book_assistance}
- kind: at_a_menu
  before: ["I need parking and top up my smartcard"]
  at: {state: clarifying, says: [parking, smartcard]}
  turns:
    - {say: "do the car bit", flow: reserve_parking}
