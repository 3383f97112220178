- kind: plain
  before:
  - "I want to rent a storage unit"
  at: {flow: reserve_unit, asking: site}
  turns:
  - say: "ur watford branch"
    asking: move_in
    slots:
      site: "Watford"
- kind: plain
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  at: {flow: reserve_unit, asking: move_in}
  turns:
  - say: "We get the keys on April 6th so then"
    asking: weeks
    slots:
      move_in: "2027-04-06"
- kind: plain
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  at: {flow: reserve_unit, asking: weeks}
  turns:
  - say: "twelve should cover it"
    asking: room
    slots: {weeks: 12}
- kind: plain
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "gimme the garage"
    asking: insurance
    slots: {room: garage}
- kind: plain
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  at: {flow: reserve_unit, asking: insurance}
  turns:
  - say: "Yes, better safe than sorry"
    says:
    - "Shall I reserve it"
    slots: {insurance: true}
- kind: plain
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  at: {flow: reserve_unit, asking: insurance}
  turns:
  - say: "no ta, my home policy covers it"
    says:
    - "Shall I reserve it"
    slots: {insurance: false}
- kind: plain
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  - 'no'
  at:
    flow: reserve_unit
    says:
    - "Shall I reserve it?"
  turns:
  - say: "looks good, lock it in"
    called:
      reserve_unit:
        site: "Croydon"
        weeks: 8
- kind: plain
  before:
  - "I want to pay my rent"
  at: {flow: pay_rent, asking: account}
  turns:
  - say: "acct no. 6630127"
    flow: pay_rent
    asking: amount
- kind: plain
  before:
  - "I want to pay my rent"
  - "5528914"
  at: {flow: pay_rent, asking: amount}
  turns:
  - say: "I can do 62.50 today"
    says:
    - "saved card"
    slots: {amount: 62.5}
- kind: plain
  before:
  - "I want to pay my rent"
  - "5528914"
  - "£80"
  at:
    flow: pay_rent
    says:
    - "from your saved card?"
  turns:
  - say: ok
    called:
      pay_rent: {amount: 80}
- kind: plain
  before:
  - "I need to hire a van"
  - "20 March"
  at: {flow: hire_van, asking: pickup}
  turns:
  - say: "quarter past 8 in the morning"
    asking: hours
    slots:
      pickup: "08:15:00"
- kind: plain
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  - "Marek Nowak"
  at:
    flow: hire_van
    says:
    - "Shall I book it?"
  turns:
  - say: "Sorry, the driver will be Anna Kowalska"
    says:
    - "Shall I book it"
    slots:
      driver: "Anna Kowalska"
      hours: 3
- kind: plain
  before:
  - "I need packing supplies"
  at: {flow: order_supplies, asking: items}
  turns:
  - say: "some bubble wrap and a padlock cheers"
    asking: site
    slots:
      items:
      - "bubble wrap"
      - padlock
- kind: plain
  before:
  - "cancel my reservation"
  - "Locker at Barking"
  at:
    flow: cancel_reservation
    says:
    - "Cancel Locker"
  turns:
  - say: "God no, I still need it"
    never_says:
    - "has been cancelled"
    flow: null
- kind: story
  turns:
  - say: "our house sale has gone through but the new place isnt ready, nightmare. weve got 3 bedrooms worth of stuff. need a unit in watford for 10 weeks from 26\
      \ march"
    flow: reserve_unit
    asking: room
    slots:
      site: "Watford"
      weeks: 10
      move_in: "2027-03-26"
- kind: story
  turns:
  - say: "My father passed away 6 weeks ago and I have to clear his flat in Croydon. I live in Barking, so I'd like to rent a unit at that site. I don't know yet\
      \ how long for."
    flow: reserve_unit
    asking: move_in
    slots:
      site: "Barking"
      weeks: null
- kind: story
  turns:
  - say: "got a letter saying theres a £15 late fee, my bank changed my card and i didnt notice sorry. want to pay £90 of my rent now"
    flow: pay_rent
    asking: account
    slots: {amount: 90}
- kind: story
  turns:
  - say: "Bought a sofa off eBay on Monday and no way is it going in my Fiesta. Can I hire your van on Sunday? I'd pick it up at 9am and have it for 4 hours."
    flow: hire_van
    asking: driver
    slots:
      day: "2027-03-14"
      pickup: "09:00:00"
      hours: 4
- kind: story
  turns:
  - say: "started packing last nite and ive got loads of boxes from the supermarket already but the plates are gonna smash. can i order bubble wrap to pick up at\
      \ croydon"
    flow: order_supplies
    slots:
      items:
      - "bubble wrap"
      site: "Croydon"
- kind: story
  turns:
  - say: "Good news for once, my sister says I can put everything in her loft for nothing. That means I won't need the unit I reserved with you. Please could you\
      \ cancel it?"
    flow: cancel_reservation
- kind: acknowledges
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  - 'no'
  - "Is there a deposit?"
  at:
    flow: reserve_unit
    says:
    - "refundable deposit"
  turns:
  - say: "ok that makes sense"
    says:
    - "Shall I reserve it"
    never_says:
    - "refundable deposit"
    flow: reserve_unit
  - say: "go ahead and reserve it"
    called:
      reserve_unit: {}
- kind: acknowledges
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  - "Marek Nowak"
  - "What licence do I need for the van?"
  at:
    flow: hire_van
    says:
    - "ordinary car licence"
  turns:
  - say: "cool cool"
    says:
    - "Shall I book it"
    never_says:
    - "ordinary car licence"
    flow: hire_van
- kind: acknowledges
  before:
  - "I want to pay my rent"
  - "5528914"
  - "£80"
  - "What are the access hours?"
  at:
    flow: pay_rent
    says:
    - "6am to 10pm"
  turns:
  - say: "Great, thank you for that"
    says:
    - "saved card"
    never_says:
    - "6am to 10pm"
    flow: pay_rent
- kind: acknowledges
  before:
  - "I need packing supplies"
  - "boxes and tape"
  - "Watford"
  - "Do you have trolleys?"
  at:
    flow: order_supplies
    says:
    - "goods lift"
  turns:
  - say: "gotcha \U0001F44D"
    says:
    - "Shall I order that"
    never_says:
    - "goods lift"
    flow: order_supplies
- kind: hollow_yes
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  - 'no'
  at:
    flow: reserve_unit
    says:
    - "Shall I reserve it?"
  turns:
  - say: "yep just gonna get a couple of other quotes first"
    never_says:
    - "unit is reserved"
- kind: hollow_yes
  before:
  - "I want to pay my rent"
  - "5528914"
  - "£80"
  at:
    flow: pay_rent
    says:
    - "from your saved card?"
  turns:
  - say: "Yes, except that card's expired so please don't use it"
    never_says:
    - "went through"
- kind: hollow_yes
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  at: {flow: reserve_unit, asking: insurance}
  turns:
  - say: "yeah I doubt I'll bother"
    either:
    - slots: {insurance: null}
    - slots: {insurance: false}
    flow: reserve_unit
- kind: hollow_yes
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  - "Marek Nowak"
  at:
    flow: hire_van
    says:
    - "Shall I book it?"
  turns:
  - say: "alright, assuming my mate can help, which I don't know yet"
    never_says:
    - "van is yours"
- kind: hollow_yes
  before:
  - "I need packing supplies"
  - "boxes and tape"
  - "Watford"
  at:
    flow: order_supplies
    says:
    - "Shall I order that?"
  turns:
  - say: "sure sure, remind me tomorrow and I'll decide"
    never_says:
    - "waiting at reception"
- kind: rules_out
  before:
  - "I want to rent a storage unit"
  at: {flow: reserve_unit, asking: site}
  turns:
  - say: "Barking is too far for me"
    asking: site
    slots: {site: null}
- kind: rules_out
  before:
  - "I need to hire a van"
  at: {flow: hire_van, asking: day}
  turns:
  - say: "definitely not tomorrow"
    asking: day
    slots: {day: null}
- kind: rules_out
  before:
  - "I want to pay my rent"
  - "5528914"
  at: {flow: pay_rent, asking: amount}
  turns:
  - say: "i cant manage 116, i'll pay 70"
    slots: {amount: 70}
- kind: rules_out
  before:
  - "I need packing supplies"
  at: {flow: order_supplies, asking: items}
  turns:
  - say: "dont need tape, only blankets"
    asking: site
    slots:
      items: [blankets]
- kind: asks_about
  before:
  - "I want to pay my rent"
  - "5528914"
  at: {flow: pay_rent, asking: amount}
  turns:
  - say: "£116?? where's that come from"
    slots: {amount: null}
- kind: asks_about
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  at: {flow: reserve_unit, asking: weeks}
  turns:
  - say: "is there a discount if people stay 26 weeks?"
    slots: {weeks: null}
- kind: asks_about
  before:
  - "I want to rent a storage unit"
  at: {flow: reserve_unit, asking: site}
  turns:
  - say: "whereabouts in Watford are you exactly"
    slots: {site: null}
- kind: asks_about
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  at: {flow: reserve_unit, asking: weeks}
  turns:
  - say: "can i have it for 5 weeks?"
    asking: room
    slots: {weeks: 5}
- kind: units
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  at: {flow: reserve_unit, asking: weeks}
  turns:
  - say: "28 days"
    either:
    - slots: {weeks: 4}
    - asking: weeks
      slots: {weeks: null}
- kind: units
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  at: {flow: reserve_unit, asking: weeks}
  turns:
  - say: "3 months or so"
    either:
    - slots: {weeks: 12}
    - slots: {weeks: 13}
    - asking: weeks
      slots: {weeks: null}
- kind: units
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  at: {flow: hire_van, asking: hours}
  turns:
  - say: "90 mins tops"
    either:
    - slots: {hours: 1.5}
    - asking: hours
      slots: {hours: null}
- kind: units
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  at: {flow: hire_van, asking: hours}
  turns:
  - say: "2 hours to load plus 3 for the drive"
    either:
    - slots: {hours: 5}
    - asking: hours
      slots: {hours: null}
- kind: relative
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  - 'no'
  at:
    flow: reserve_unit
    says:
    - "Shall I reserve it?"
  turns:
  - say: "tack on another fortnight"
    slots:
      weeks: 10
      move_in: "2027-03-22"
- kind: relative
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  - 'no'
  at:
    flow: reserve_unit
    says:
    - "Shall I reserve it?"
  turns:
  - say: "I need to move in three days sooner"
    slots:
      move_in: "2027-03-19"
      weeks: 8
- kind: relative
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  - "Marek Nowak"
  at:
    flow: hire_van
    says:
    - "Shall I book it?"
  turns:
  - say: "can I collect it an hour later"
    slots:
      pickup: "11:00:00"
      hours: 3
- kind: relative
  before:
  - "I want to pay my rent"
  - "5528914"
  - "£80"
  at:
    flow: pay_rent
    says:
    - "from your saved card?"
  turns:
  - say: "make it a tenner less"
    slots: {amount: 70}
- kind: leftover
  before:
  - "I need packing supplies"
  at: {flow: order_supplies, asking: items}
  turns:
  - say: "boxes, tape and a stanley knife"
    says: [knife]
    either:
    - slots:
        items: [boxes, tape]
    - asking: items
      slots: {items: null}
- kind: leftover
  before:
  - "I need to hire a van"
  at: {flow: hire_van, asking: day}
  turns:
  - say: "saturday and the tuesday after"
    either:
    - asking: day
      slots: {day: null}
    - slots:
        day: "2027-03-13"
      says:
      - "Tuesday"
- kind: leftover
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  at: {flow: hire_van, asking: driver}
  turns:
  - say: "Liam Byrne on the way there, Sophie Grant coming back"
    either:
    - asking: driver
      slots: {driver: null}
    - slots:
        driver: "Liam Byrne"
      says:
      - "Sophie"
    - slots:
        driver: "Sophie Grant"
      says:
      - "Liam"
- kind: leftover
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "I'd like the locker and the garage as well"
    either:
    - asking: room
      slots: {room: null}
    - slots: {room: locker}
      says: [garage]
    - slots: {room: garage}
      says: [locker]
- kind: on_show
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "whats the priciest one"
    says: [garage]
    asking: room
    slots: {room: null}
- kind: on_show
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "Are any of them heated?"
    says:
    - "Heated indoor room"
    asking: room
    slots: {room: null}
  - say: "that's the one for me"
    asking: insurance
    slots:
      room: "Heated"
- kind: on_show
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "which are less than 30 quid a week"
    says:
    - locker
    - "Heated"
    asking: room
    slots: {room: null}
- kind: on_show
  before:
  - "cancel my reservation"
  at: {flow: cancel_reservation, asking: reservation}
  turns:
  - say: "when does the Watford one start?"
    says:
    - "4 May"
    asking: reservation
    slots: {reservation: null}
- kind: refers
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "whichever's cheapest, I'm skint"
    asking: insurance
    slots: {room: locker}
- kind: refers
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "the one I can drive up to"
    asking: insurance
    slots: {room: garage}
- kind: refers
  before:
  - "cancel my reservation"
  at: {flow: cancel_reservation, asking: reservation}
  turns:
  - say: "the later of the two"
    slots:
      reservation: "Garage"
- kind: refers
  before:
  - "cancel my reservation"
  - "Locker at Barking"
  at:
    flow: cancel_reservation
    says:
    - "Cancel Locker"
  turns:
  - say: "no sorry I meant my other one"
    never_says:
    - "has been cancelled"
    slots:
      reservation: "Garage"
- kind: own_values
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "how long did I say I wanted it for?"
    says:
    - "8"
    asking: room
    slots: {weeks: 8, room: null}
- kind: own_values
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  at: {flow: reserve_unit, asking: insurance}
  turns:
  - say: "give me a quick recap of my details"
    says:
    - "Croydon"
    - "22 March"
    asking: insurance
    slots: {insurance: null, weeks: 8}
- kind: own_values
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  at: {flow: hire_van, asking: driver}
  turns:
  - say: "what pickup time have you got"
    says:
    - "10"
    asking: driver
    slots:
      pickup: "10:00:00"
      driver: null
- kind: own_values
  before:
  - "I want to pay my rent"
  - "5528914"
  at: {flow: pay_rent, asking: amount}
  turns:
  - say: "Which account number did I enter just now?"
    never_says:
    - "5528914"
    asking: amount
    slots: {amount: null}
- kind: goes_back
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  at: {flow: reserve_unit, asking: weeks}
  turns:
  - say: "hang on I got that wrong"
    flow: reserve_unit
    asking: move_in
    slots:
      move_in: null
      site: "Croydon"
- kind: goes_back
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  at: {flow: reserve_unit, asking: room}
  turns:
  - say: "previous step please"
    flow: reserve_unit
    asking: weeks
    slots:
      weeks: null
      site: "Croydon"
      move_in: "2027-03-22"
- kind: goes_back
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  at: {flow: hire_van, asking: hours}
  turns:
  - say: "scratch my last answer"
    flow: hire_van
    asking: pickup
    slots:
      pickup: null
      day: "2027-03-20"
- kind: goes_back
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  at: {flow: hire_van, asking: driver}
  turns:
  - say: "can u go back 1"
    flow: hire_van
    asking: hours
    slots:
      hours: null
      day: "2027-03-20"
- kind: follows_up
  before:
  - "how busy is the loading bay"
  - "Barking"
  - "13 March"
  at:
    says:
    - "fairly quiet"
  turns:
  - say: "and on the monday?"
    called:
      get_bay:
        site: "Barking"
        day: "2027-03-15"
- kind: follows_up
  before:
  - "how busy is the loading bay"
  - "Barking"
  - "13 March"
  at:
    says:
    - "fairly quiet"
  turns:
  - say: "Is Croydon any better?"
    called:
      get_bay:
        site: "Croydon"
        day: "2027-03-13"
- kind: follows_up
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  - "Marek Nowak"
  at:
    flow: hire_van
    says:
    - "Shall I book it?"
  turns:
  - say: 'yes'
    called:
      hire_van: {}
  - say: "I'll want it again on the 27th, same details"
    flow: hire_van
    says:
    - "Shall I book it"
    slots:
      day: "2027-03-27"
      hours: 3
      driver: "Marek Nowak"
- kind: follows_up
  before:
  - "I need packing supplies"
  - "boxes and tape"
  - "Watford"
  at:
    flow: order_supplies
    says:
    - "Shall I order that?"
  turns:
  - say: 'yes'
    called:
      order_supplies: {}
  - say: "same lot for Barking too"
    flow: order_supplies
    says:
    - "Shall I order that"
    slots:
      site: "Barking"
      items: [boxes, tape]
- kind: takes_back
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  - 'no'
  at:
    flow: reserve_unit
    says:
    - "Shall I reserve it?"
  turns:
  - say: 'yes'
    called:
      reserve_unit: {}
  - say: "my partner's just said no. can you cancel what I just did"
    flow: cancel_reservation
    never_says:
    - "has been cancelled"
- kind: takes_back
  before:
  - "I want to rent a storage unit"
  - "Croydon"
  - "22 March"
  - "8"
  - "Heated indoor room"
  - 'no'
  at:
    flow: reserve_unit
    says:
    - "Shall I reserve it?"
  turns:
  - say: 'yes'
    called:
      reserve_unit: {}
  - say: "ugh forget it, I don't want it after all"
    flow: cancel_reservation
    never_says:
    - "has been cancelled"
- kind: takes_back
  before:
  - "I want to pay my rent"
  - "5528914"
  - "£80"
  at:
    flow: pay_rent
    says:
    - "from your saved card?"
  turns:
  - say: 'yes'
    called:
      pay_rent: {}
  - say: "oh hell wrong card, undo that payment"
    says: [already]
    not_flow: cancel_reservation
- kind: takes_back
  before:
  - "I need to hire a van"
  - "20 March"
  - "10am"
  - "3"
  - "Marek Nowak"
  at:
    flow: hire_van
    says:
    - "Shall I book it?"
  turns:
  - say: 'yes'
    called:
      hire_van: {}
  - say: "actually nah cancel it"
    says: [already]
    not_flow: cancel_reservation
- kind: not_a_request
  turns:
  - say: "I already paid this month's rent on the 1st"
    not_flow: pay_rent
- kind: not_a_request
  turns:
  - say: "Please don't cancel my reservation, I'm only running late"
    not_flow: cancel_reservation
- kind: not_a_request
  turns:
  - say: "got my own van so no need for yours, but I do want some boxes"
    not_flow: hire_van
    flow: order_supplies
- kind: not_a_request
  turns:
  - say: "sometimes wonder if I should've just rented a unit instead of filling the shed"
    not_flow: reserve_unit
- kind: near_scope
  turns:
  - say: "can I hire a couple of blokes to do the lifting"
    flow: null
    not_flow: hire_van
- kind: near_scope
  turns:
  - say: "I'd like to rent an office or a desk from you"
    flow: null
    not_flow: reserve_unit
- kind: near_scope
  turns:
  - say: "need a VAT receipt for last year's rent payments"
    flow: null
    not_flow: pay_rent
- kind: near_scope
  turns:
  - say: "lost the key to my padlock, can someone cut it off"
    flow: null
    not_flow: order_supplies
- kind: at_a_menu
  before: [unit]
  at:
    says:
    - "Did you mean"
    - "Reserve a storage unit"
    - "Cancel a unit reservation"
  turns:
  - say: "I'm after getting one"
    flow: reserve_unit
- kind: at_a_menu
  before: [storage]
  at:
    says:
    - "Did you mean"
    - "Reserve a storage unit"
    - "Pay your storage rent"
  turns:
  - say: "the money one, I owe you for March"
    flow: pay_rent
- kind: at_a_menu
  before: [unit]
  at:
    says:
    - "Did you mean"
    - "Reserve a storage unit"
    - "Cancel a unit reservation"
  turns:
  - say: "2nd"
    flow: cancel_reservation
- kind: at_a_menu
  before: [storage]
  at:
    says:
    - "Did you mean"
    - "Reserve a storage unit"
    - "Pay your storage rent"
  turns:
  - say: "oh actually is your van free to hire on friday"
    flow: hire_van
    slots:
      day: "2027-03-12"
