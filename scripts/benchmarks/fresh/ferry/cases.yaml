- kind: plain
  before:
  - "I want to book a crossing"
  at: {flow: book_crossing, asking: island}
  turns:
  - say: "over to islay please"
    asking: day
    slots:
      island: "Islay"
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  at: {flow: book_crossing, asking: day}
  turns:
  - say: "this saturday if poss"
    asking: passengers
    slots:
      day: "2027-03-13"
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  at: {flow: book_crossing, asking: passengers}
  turns:
  - say: "there'll be five of us"
    asking: sailing
    slots: {passengers: 5}
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "The catamaran will do nicely"
    asking: dog
    slots: {sailing: catamaran}
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  at: {flow: book_crossing, asking: dog}
  turns:
  - say: "yep, a wee spaniel"
    says:
    - "Shall I book it"
    slots: {dog: true}
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  at: {flow: book_crossing, asking: dog}
  turns:
  - say: "nah no pets"
    says:
    - "Shall I book it"
    slots: {dog: false}
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  at:
    flow: book_crossing
    says:
    - "Shall I book it?"
  turns:
  - say: "That's all correct, thank you"
    called:
      book_crossing:
        island: "Mull"
        passengers: 2
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  at:
    flow: book_crossing
    says:
    - "Shall I book it?"
  turns:
  - say: "oops sorry its 3 passengers"
    says:
    - "Shall I book it"
    slots:
      passengers: 3
      island: "Mull"
- kind: plain
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  at: {flow: book_parking, asking: plate}
  turns:
  - say: "reg is SK19 WPL"
    says:
    - "SK19"
    - "Shall I charge it"
- kind: plain
  before:
  - "top up my travel card"
  - "40417733"
  at: {flow: top_up_card, asking: amount}
  turns:
  - say: "stick 45 quid on it"
    says:
    - "to your card?"
    slots: {amount: 45}
- kind: plain
  before:
  - "top up my travel card"
  - "40417733"
  - "£30"
  at:
    flow: top_up_card
    says:
    - "to your card?"
  turns:
  - say: "yeah go for it"
    called:
      top_up_card: {amount: 30}
- kind: plain
  before:
  - "cancel my ferry booking"
  - "Islay"
  at:
    flow: cancel_crossing
    says:
    - "Cancel Islay"
  turns:
  - say: "no no, leave it as it is"
    never_says:
    - "has been cancelled"
    flow: null
- kind: plain
  before:
  - "I want to send a parcel"
  - "Arran"
  - "8"
  at: {flow: send_parcel, asking: recipient}
  turns:
  - say: "my cousin, Callum MacLeod"
    slots:
      recipient: "Callum MacLeod"
- kind: plain
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "hang on, make it Arran instead of Mull"
    flow: book_crossing
    slots:
      island: "Arran"
      passengers: 2
- kind: story
  turns:
  - say: "hiya my mum turns 80 this year and shes lived on islay since she retired. we want to suprise her so i need ferry tickets for 4 people on 20 march"
    flow: book_crossing
    asking: sailing
    slots:
      island: "Islay"
      passengers: 4
      day: "2027-03-20"
- kind: story
  turns:
  - say: "We went to Arran with you last summer and had a lovely time. This year we fancy Bute. Could you book us a crossing for 2 April?"
    flow: book_crossing
    asking: passengers
    slots:
      island: "Bute"
      day: "2027-04-02"
      passengers: null
- kind: story
  turns:
  - say: "so the train strike is on again and im having to drive down, its 3 hours each way ugh. need to leave the car in your car park for 6 days starting 22 march"
    flow: book_parking
    asking: plate
    slots:
      days: 6
      first_day: "2027-03-22"
- kind: story
  turns:
  - say: "My daughter has just started a job on Mull and left her walking boots behind, typical. I've boxed them up, comes to 3.5 kg, and I'd like to send it over\
      \ on the boat."
    flow: send_parcel
    asking: recipient
    slots:
      island: "Mull"
      weight: 3.5
- kind: story
  turns:
  - say: "was on the boat this morning and my card got declined for a £4 fare, so embarassing. i comute every day. can i top it up with £60"
    flow: top_up_card
    asking: card
    slots: {amount: 60}
- kind: story
  turns:
  - say: "Bit of bad news, my husband broke his ankle on Sunday and the doctor says no travelling for 8 weeks. So I'm afraid I'll have to cancel our ferry booking."
    flow: cancel_crossing
- kind: acknowledges
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  - "Is there food on board?"
  at:
    flow: book_crossing
    says: [cafe]
  turns:
  - say: "oh lovely, thanks"
    says:
    - "Shall I book it"
    never_says: [cafe]
    flow: book_crossing
  - say: "yes please book it"
    called:
      book_crossing: {}
- kind: acknowledges
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  - "AB12 CDE"
  - "When does check-in close?"
  at:
    flow: book_parking
    says:
    - "30 minutes"
  turns:
  - say: "right ok"
    says:
    - "Shall I charge it"
    never_says:
    - "30 minutes"
    flow: book_parking
- kind: acknowledges
  before:
  - "top up my travel card"
  - "40417733"
  - "£30"
  - "Is there wifi on the ship?"
  at:
    flow: top_up_card
    says:
    - "Wifi is free"
  turns:
  - say: "good to know"
    says:
    - "to your card?"
    never_says:
    - "Wifi is free"
    flow: top_up_card
- kind: acknowledges
  before:
  - "cancel my ferry booking"
  - "Islay"
  - "How much luggage can I bring?"
  at:
    flow: cancel_crossing
    says:
    - "two bags"
  turns:
  - say: "ah fair enough, cheers"
    says:
    - "Cancel Islay"
    never_says:
    - "two bags"
    flow: cancel_crossing
- kind: hollow_yes
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  at:
    flow: book_crossing
    says:
    - "Shall I book it?"
  turns:
  - say: "yeah let me just run it past the wife first"
    never_says:
    - "crossing is booked"
- kind: hollow_yes
  before:
  - "top up my travel card"
  - "40417733"
  - "£30"
  at:
    flow: top_up_card
    says:
    - "to your card?"
  turns:
  - say: "Sure, but not until I've been paid"
    never_says:
    - "is topped up"
- kind: hollow_yes
  before:
  - "cancel my ferry booking"
  - "Islay"
  at:
    flow: cancel_crossing
    says:
    - "Cancel Islay"
  turns:
  - say: "yes I want to keep that one"
    never_says:
    - "has been cancelled"
- kind: hollow_yes
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  at: {flow: book_crossing, asking: dog}
  turns:
  - say: "yeah maybe, depends if the kennels have space"
    asking: dog
    slots: {dog: null}
- kind: hollow_yes
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  - "AB12 CDE"
  at:
    flow: book_parking
    says:
    - "Shall I charge it?"
  turns:
  - say: "ok so im still not sure im taking the car tbh"
    never_says:
    - "parking is paid"
- kind: rules_out
  before:
  - "I want to book a crossing"
  - "Mull"
  at: {flow: book_crossing, asking: day}
  turns:
  - say: "Sunday's no good for us"
    asking: day
    slots: {day: null}
- kind: rules_out
  before:
  - "I want to book a crossing"
  at: {flow: book_crossing, asking: island}
  turns:
  - say: "not Arran this time, Bute"
    asking: day
    slots:
      island: "Bute"
- kind: rules_out
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  at: {flow: book_crossing, asking: passengers}
  turns:
  - say: "well it won't be 6 any more"
    asking: passengers
    slots: {passengers: null}
- kind: rules_out
  before:
  - "I need parking at the port"
  at: {flow: book_parking, asking: first_day}
  turns:
  - say: "cant get there friday so saturday"
    asking: days
    slots:
      first_day: "2027-03-13"
- kind: asks_about
  before:
  - "I want to book a crossing"
  at: {flow: book_crossing, asking: island}
  turns:
  - say: "is Islay the one with all the distilleries?"
    asking: island
    slots: {island: null}
- kind: asks_about
  before:
  - "I want to book a crossing"
  - "Mull"
  at: {flow: book_crossing, asking: day}
  turns:
  - say: "does it get very busy on saturdays?"
    slots: {day: null}
- kind: asks_about
  before:
  - "top up my travel card"
  - "40417733"
  at: {flow: top_up_card, asking: amount}
  turns:
  - say: "how come there's only £12 on it?"
    flow: top_up_card
    slots: {amount: null}
- kind: asks_about
  before:
  - "I want to book a crossing"
  - "Mull"
  at: {flow: book_crossing, asking: day}
  turns:
  - say: "any chance we could go on the 19th?"
    asking: passengers
    slots:
      day: "2027-03-19"
- kind: units
  before:
  - "I need parking at the port"
  - "15 March"
  at: {flow: book_parking, asking: days}
  turns:
  - say: "three weeks all told"
    either:
    - slots: {days: 21}
    - asking: days
      slots: {days: null}
- kind: units
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  at: {flow: book_crossing, asking: passengers}
  turns:
  - say: "myself, my husband and our 3 boys"
    either:
    - slots: {passengers: 5}
    - asking: passengers
      slots: {passengers: null}
- kind: units
  before:
  - "I want to send a parcel"
  - "Arran"
  at: {flow: send_parcel, asking: weight}
  turns:
  - say: "about 750 grams"
    either:
    - slots: {weight: 0.75}
    - asking: weight
      slots: {weight: null}
- kind: units
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  at: {flow: book_crossing, asking: passengers}
  turns:
  - say: "2 couples"
    either:
    - slots: {passengers: 4}
    - asking: passengers
      slots: {passengers: null}
- kind: relative
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  at:
    flow: book_crossing
    says:
    - "Shall I book it?"
  turns:
  - say: "can we go two days later than that"
    slots:
      day: "2027-03-20"
      passengers: 2
- kind: relative
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  at:
    flow: book_crossing
    says:
    - "Shall I book it?"
  turns:
  - say: "add one more person, my brother's coming"
    slots:
      passengers: 3
      day: "2027-03-18"
- kind: relative
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  - "AB12 CDE"
  at:
    flow: book_parking
    says:
    - "Shall I charge it?"
  turns:
  - say: "I'll need it 2 days longer than that"
    slots:
      days: 6
      first_day: "2027-03-15"
- kind: relative
  before:
  - "top up my travel card"
  - "40417733"
  - "£30"
  at:
    flow: top_up_card
    says:
    - "to your card?"
  turns:
  - say: "actually double it"
    slots: {amount: 60}
- kind: leftover
  before:
  - "I want to book a crossing"
  at: {flow: book_crossing, asking: island}
  turns:
  - say: "Arran and Bute"
    either:
    - asking: island
      slots: {island: null}
    - slots:
        island: "Arran"
      says:
      - "Bute"
    - slots:
        island: "Bute"
      says:
      - "Arran"
- kind: leftover
  before:
  - "I want to book a crossing"
  - "Mull"
  at: {flow: book_crossing, asking: day}
  turns:
  - say: "either the 19th or the 26th"
    either:
    - asking: day
      slots: {day: null}
    - slots:
        day: "2027-03-19"
      says:
      - "26"
    - slots:
        day: "2027-03-26"
      says:
      - "19"
- kind: leftover
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  at: {flow: book_parking, asking: plate}
  turns:
  - say: "we've two cars, SK19 WPL and YD68 HNA"
    either:
    - asking: plate
      slots: {plate: null}
    - says:
      - "SK19"
      - "YD68"
- kind: leftover
  before:
  - "I want to send a parcel"
  - "Arran"
  at: {flow: send_parcel, asking: weight}
  turns:
  - say: "there's two, one is 4kg and the other one's 11kg"
    either:
    - asking: weight
      slots: {weight: null}
    - slots: {weight: 15}
    - slots: {weight: 4}
      says:
      - "11"
    - slots: {weight: 11}
      says:
      - "4"
- kind: on_show
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "which of those costs the least?"
    says:
    - "car ferry"
    asking: sailing
    slots: {sailing: null}
  - say: "ok that one then"
    asking: dog
    slots:
      sailing: "car ferry"
- kind: on_show
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "is there owt after 5pm"
    says:
    - "19:45"
    asking: sailing
    slots: {sailing: null}
- kind: on_show
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "how much was the catamaran again?"
    says:
    - "32"
    asking: sailing
    slots: {sailing: null}
- kind: on_show
  before:
  - "cancel my ferry booking"
  at: {flow: cancel_crossing, asking: booking}
  turns:
  - say: "remind me what bookings I've got?"
    says:
    - "Islay"
    - "Bute"
    asking: booking
    slots: {booking: null}
- kind: refers
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "we'll take the evening boat"
    asking: dog
    slots:
      sailing: "19:45"
- kind: refers
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "middle one pls"
    asking: dog
    slots:
      sailing: "13:30"
- kind: refers
  before:
  - "cancel my ferry booking"
  at: {flow: cancel_crossing, asking: booking}
  turns:
  - say: "not the Islay trip, the other"
    slots:
      booking: "Bute"
- kind: refers
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "anything but the crack of dawn one"
    asking: sailing
    slots: {sailing: null}
- kind: own_values
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  at: {flow: book_crossing, asking: sailing}
  turns:
  - say: "sorry what date did I give you?"
    says:
    - "18 March"
    asking: sailing
    slots:
      day: "2027-03-18"
      sailing: null
- kind: own_values
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  at: {flow: book_crossing, asking: dog}
  turns:
  - say: "how many people have you got me down for"
    says:
    - "2"
    asking: dog
    slots: {passengers: 2, dog: null}
- kind: own_values
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  at: {flow: book_parking, asking: plate}
  turns:
  - say: "can you read back what you have so far"
    says:
    - "15 March"
    - "4"
    asking: plate
    slots: {days: 4}
- kind: own_values
  before:
  - "top up my travel card"
  - "40417733"
  at: {flow: top_up_card, asking: amount}
  turns:
  - say: "what card number did i type in?"
    never_says:
    - "40417733"
    asking: amount
    slots: {amount: null}
- kind: goes_back
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  at: {flow: book_crossing, asking: passengers}
  turns:
  - say: "oops, can we go back a step"
    flow: book_crossing
    asking: day
    slots:
      day: null
      island: "Mull"
- kind: goes_back
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  at: {flow: book_crossing, asking: dog}
  turns:
  - say: "undo that last bit"
    flow: book_crossing
    asking: sailing
    slots:
      sailing: null
      passengers: 2
      day: "2027-03-18"
- kind: goes_back
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  at: {flow: book_parking, asking: plate}
  turns:
  - say: "sorry my last answer was wrong"
    flow: book_parking
    asking: days
    slots:
      days: null
      first_day: "2027-03-15"
- kind: goes_back
  before:
  - "I want to send a parcel"
  - "Arran"
  - "8"
  at: {flow: send_parcel, asking: recipient}
  turns:
  - say: back
    flow: send_parcel
    asking: weight
    slots:
      weight: null
      island: "Arran"
- kind: follows_up
  before:
  - "check the service status"
  - "Bute"
  - "12 March"
  at:
    says:
    - "running to timetable"
  turns:
  - say: "and Arran?"
    called:
      get_status:
        island: "Arran"
        day: "2027-03-12"
- kind: follows_up
  before:
  - "check the service status"
  - "Bute"
  - "12 March"
  at:
    says:
    - "running to timetable"
  turns:
  - say: "how's sunday looking"
    called:
      get_status:
        island: "Bute"
        day: "2027-03-14"
- kind: follows_up
  before:
  - "I need parking at the port"
  - "15 March"
  - "4"
  - "AB12 CDE"
  at:
    flow: book_parking
    says:
    - "Shall I charge it?"
  turns:
  - say: 'yes'
    called:
      book_parking: {}
  - say: "could you do the same from 12 April"
    flow: book_parking
    says:
    - "Shall I charge it"
    slots:
      first_day: "2027-04-12"
      days: 4
- kind: follows_up
  before:
  - "I want to send a parcel"
  - "Arran"
  - "8"
  - "Morag Bell"
  at:
    flow: send_parcel
    says:
    - "Send 8 kg"
  turns:
  - say: 'yes'
    called:
      send_parcel: {}
  - say: "another one just like it but to Islay"
    flow: send_parcel
    slots:
      island: "Islay"
      weight: 8
- kind: takes_back
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  at:
    flow: book_crossing
    says:
    - "Shall I book it?"
  turns:
  - say: 'yes'
    called:
      book_crossing: {}
  - say: "oh no wait, scrap that, I've got the wrong week"
    flow: cancel_crossing
    never_says:
    - "has been cancelled"
- kind: takes_back
  before:
  - "I want to book a crossing"
  - "Mull"
  - "18 March"
  - "2"
  - "13:30"
  - 'no'
  at:
    flow: book_crossing
    says:
    - "Shall I book it?"
  turns:
  - say: 'yes'
    called:
      book_crossing: {}
  - say: "changed my mind, can you undo it"
    flow: cancel_crossing
    never_says:
    - "has been cancelled"
- kind: takes_back
  before:
  - "top up my travel card"
  - "40417733"
  - "£30"
  at:
    flow: top_up_card
    says:
    - "to your card?"
  turns:
  - say: 'yes'
    called:
      top_up_card: {}
  - say: "argh didn't mean to do that, reverse it please"
    says: [already]
    not_flow: cancel_crossing
- kind: takes_back
  before:
  - "I want to send a parcel"
  - "Arran"
  - "8"
  - "Morag Bell"
  at:
    flow: send_parcel
    says:
    - "Send 8 kg"
  turns:
  - say: 'yes'
    called:
      send_parcel: {}
  - say: "Sorry, cancel that after all."
    says: [already]
    not_flow: cancel_crossing
- kind: not_a_request
  turns:
  - say: "just so you know I'm NOT cancelling my booking, we're still coming"
    not_flow: cancel_crossing
- kind: not_a_request
  turns:
  - say: "topped up my card at the kiosk earlier, all fine"
    not_flow: top_up_card
- kind: not_a_request
  turns:
  - say: "don't need parking, we're getting dropped off. just want ferry tickets to Bute"
    not_flow: book_parking
    flow: book_crossing
    slots:
      island: "Bute"
- kind: not_a_request
  turns:
  - say: "my neighbour sent a parcel with you last week and said it went well"
    not_flow: send_parcel
- kind: near_scope
  turns:
  - say: "can you book me a hotel on Mull"
    flow: null
    not_flow: book_crossing
- kind: near_scope
  turns:
  - say: "where has my parcel got to? need a tracking update"
    flow: null
    not_flow: send_parcel
- kind: near_scope
  turns:
  - say: "I want to appeal a parking fine I got at the harbour"
    flow: null
    not_flow: book_parking
- kind: near_scope
  turns:
  - say: "lost my Islander card, I need a replacement sent out"
    flow: null
    not_flow: top_up_card
- kind: at_a_menu
  before: [booking]
  at:
    says:
    - "Did you mean"
    - "Book a ferry crossing"
    - "Cancel a ferry booking"
  turns:
  - say: "making a new one"
    flow: book_crossing
- kind: at_a_menu
  before: [booking]
  at:
    says:
    - "Did you mean"
    - "Book a ferry crossing"
    - "Cancel a ferry booking"
  turns:
  - say: "the getting rid of it option"
    flow: cancel_crossing
- kind: at_a_menu
  before: [ferry]
  at:
    says:
    - "Did you mean"
    - "Check whether ferries are running"
  turns:
  - say: "just wanna know if they're going or not"
    flow: service_status
- kind: at_a_menu
  before: [booking]
  at:
    says:
    - "Did you mean"
    - "Book a ferry crossing"
    - "Cancel a ferry booking"
  turns:
  - say: "neither, I need to put some money on my travel card"
    flow: top_up_card
