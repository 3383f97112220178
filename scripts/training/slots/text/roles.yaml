# Model-written. A role is a part that a slot plays in many domains. Alternatives are separated by "|".
# `{}` is the value, `<n>` the noun that a domain gives the slot, and `(a/b)` a free choice.
# names, about, asks: what an author might write. parts: words that follow a request. says: whole clauses.
# refs: how a user names the slot. loose: parts that tell only the kind of value, not which slot of that kind it is for.
origin:
  type: city
  fill: city
  names: origin|from|from_city|source|departure_city|start|from_location|departure|leaving_from|origin_city|src|depart_from|start_city
  about: departure city|where the trip starts|city of origin|Starting point of the journey|the place the customer leaves from|city to depart from|where from|Name of the town where the <n> begins|origin
  asks: Where from?|Where are you leaving from?|Which city do you depart from?|Where does the <n> start?|From where?|What's your starting point?|Where will you set off from?|And you are travelling from?
  parts: from {}|from {}|from {}|leaving {}|leaving from {}|out of {}|departing {}|starting (in/from/at) {}|departing from {}
  says: I'm (leaving/departing/travelling/flying/coming/starting/setting off/going) from {}|we (leave/depart/start) from {}|I'm in {} (now/right now/at the moment)|I('ll/ will) be leaving {}|it starts in {}|I (fly/head/ship) out of {}|we board (in/at) {}|{} is where I start|it's from {}
  refs: origin|origin|departure city|starting point|=where I'm leaving from|=where I (start/leave/fly/travel) from|=where we're coming from|departure place
destination:
  type: city
  fill: city
  names: destination|to|to_city|dest|arrival_city|end|to_location|arrival|going_to|destination_city|target|end_city
  about: arrival city|where the trip ends|destination city|End point of the journey|the place the customer is going to|city to travel to|where to|Name of the town where the <n> ends|destination
  asks: Where to?|Where are you going?|Which city are you travelling to?|Where are you headed?|To where?|What's your destination?|Where would you like to go?|And where should it arrive?
  parts: to {}|to {}|to {}|going to {}|arriving (in/at) {}|into {}|heading (to/for) {}|bound for {}|over to {}
  says: I'm (going/heading/travelling/flying/off/headed/moving) to {}|I (want/need/would like) to (go/get/fly/travel) to {}|we (arrive/land/finish/end up) in {}|take me to {}|I'm visiting {}|it's going to {}|I need to be in {}|{} is where I'm going|I get off (in/at) {}
  refs: destination|arrival city|=where I'm (going/headed/flying to/travelling to)|=where it's going|=where we arrive|end point
town:
  type: city
  fill: city
  names: city|town|location|<n>_city|area|place|where
  about: city|city of the <n>|the town to search in|Where the <n> is|location of the <n>
  asks: Which city?|In which town?|Where is the <n>?|Where?|What city are you in?|Whereabouts?
  parts: in {}|in {}|near {}|around {}|in the {} area
  says: I live in {}|I'm (based/located/staying) in {}|it's in {}|we are in {}|(look/search) in {}
  refs: city|town|location|place
country:
  type: text
  fill: country
  names: country|<n>_country|nation
  about: country|the country of the <n>|Country concerned
  asks: Which country?|In which country?|What country is that?
  parts: in {}|for {}|to {}
  says: I'll be in {}|it's for {}|I live in {}
  refs: country
address:
  type: text
  fill: address
  names: address|<n>_address|street|street_address|new_address|location
  about: <n> address|the street address|Address for the <n>|street and house number|where the <n> should go
  asks: What's the address?|Which address?|Where should the <n> go?|What is the street and number?|Where do you live?|Tell me the address.
  parts: to {}|at {}|for {}
  says: I live (at/on) {}|(send/bring/deliver/ship) it to {}|we're at {}|I('ve/ have) moved to {}|come to {}|my new place is {}
  refs: address|street|<n> address
pickup:
  type: text
  fill: spot
  names: pickup|pickup_location|from|pickup_address|start|collect_from|origin|from_station|source
  about: pickup point|where to collect from|Starting address|place where the <n> begins|where from|departure stop
  asks: Where should we pick you up?|Where from?|What's the pickup address?|Where does it start?|Where are you now?
  parts: from {}|from {}|picking up (at/from) {}|starting at {}|leaving from {}
  says: pick (me/us/it) up (at/from/outside) {}|I'm (at/outside/waiting at) {}|collect it from {}|I'm leaving from {}|we get on at {}
  refs: pickup|pickup point|starting point|=where you pick me up|=where it starts
dropoff:
  type: text
  fill: spot
  names: dropoff|dropoff_location|to|dropoff_address|end|deliver_to|destination|to_station|target
  about: drop-off point|where to deliver to|Destination address|place where the <n> ends|where to|arrival stop
  asks: Where should we drop you off?|Where to?|What's the destination?|Where are you going?|Where does it go?
  parts: to {}|to {}|going to {}|dropping off at {}|over to {}
  says: drop (me/us/it) (off at/at) {}|I'm (going/heading) to {}|take (me/us/it) to {}|I need to get to {}|we get off at {}
  refs: drop-off|destination|=where I'm going|=where it ends|=where you drop me
venue:
  type: text
  fill: business
  names: <n>|<n>_name|name|place|venue
  about: name of the <n>|the <n>|Which <n> the customer wants|<n> name
  asks: Which <n>?|What's the name of the <n>?|Which <n> do you have in mind?|Where?|Where would you like to go?
  parts: at {}|at {}|with {}|at the <n> called {}
  says: it's called {}|I (like/prefer/usually go to/heard good things about/want to go to/am interested in) {}|the <n> is called {}|try {}|{} is the place|the <n>'s name is {}|the name of the <n> is {}|I'd like to (be/stay/go/book) at {}
  refs: <n>|place|<n> name
day:
  type: date
  fill: date
  names: date|day|<n>_date|when|<n>_day|preferred_date
  about: date|<n> date|day of the <n>|The date on which the <n> takes place|when the <n> is wanted|preferred day
  asks: Which day?|On what date?|When?|What day suits you?|When would you like the <n>?|What is the <n> date?|For when?
  loose: on {}|on {}|for {}|{}
  parts: with the <n> on {}
  says: the <n> (is/was/should be) on {}|I (want/need) the <n> (on/by/for) {}
  refs: date|day|<n> date|=when it is|=when the <n> is
start_day:
  type: date
  fill: date
  names: start_date|from_date|start|first_day|begin|date_from|starts_on
  about: first day|start date|day on which the <n> begins|Beginning of the period|when the <n> starts
  asks: From when?|When does it start?|What's the first day?|Starting on which date?
  first: true
  loose: on {}|for {}
  parts: from {}|starting {}|starting (on/from) {}|beginning {}|as of {}
  says: it (starts/begins) (on /){}|I want to start (on /){}|my first day is {}
  refs: start date|first day|start|=when it starts
end_day:
  type: date
  fill: date
  names: end_date|to_date|end|last_day|until|date_to|ends_on
  about: last day|end date|day on which the <n> finishes|End of the period|when the <n> ends
  asks: Until when?|When does it end?|What's the last day?|Up to which date?
  parts: until {}|till {}|through {}|ending (on /){}|up to {}
  says: it (ends/finishes/stops) (on /){}|I need it until {}|my last day is {}|I'm back (on /){}
  refs: end date|last day|end|=when it ends
out_day:
  type: date
  fill: date
  names: departure_date|date|depart|outbound|leave_on|travel_date|outbound_date
  about: departure date|day of the outward journey|travel date|When the customer leaves|date of leaving
  asks: When do you leave?|What day do you want to travel?|When are you going?|Departure date?
  first: true
  loose: on {}|for {}|{}
  parts: leaving (on /){}|departing (on /){}|out (on /){}|going (on /){}
  says: I (leave/depart/go/set off/fly out) (on /){}|we're leaving (on /){}|I want to (leave/travel/go) (on /){}
  refs: departure date|outbound date|=when I leave|=the day I go
back_day:
  type: date
  fill: date
  names: return_date|return|back_on|inbound|inbound_date|coming_back
  about: return date|day of the journey home|When the customer comes back|date of the way back
  asks: When do you come back?|And the return?|What day do you return?|Return date?
  parts: returning (on /){}|back (on /){}|coming (back/home) (on /){}|with a return on {}|until {}
  says: I (return/come back/get back/fly home/head back) (on /){}|I need to be (back/home) (by/on) {}|we're returning (on /){}
  refs: return date|return|=when I come back|=the day I get back
arrive_day:
  type: date
  fill: date
  names: check_in|arrival|checkin|check_in_date|arrival_date|first_night|start_date
  about: check-in date|Start date of the stay|day of arrival|First night of the stay|when the guest arrives|start of the booking
  asks: When do you arrive?|What's your check-in date?|From which night?|When does your stay begin?
  first: true
  loose: on {}|for {}
  parts: from {}|arriving (on /){}|checking in (on /){}|starting {}|check in {}
  says: (I/we) (arrive/check in/get there/come/get in) (on /){}|I('d like/ want/ need/ plan) to (arrive/check in/checkin/start) (on /){}|we'll be arriving (on /){}
  refs: check-in|arrival date|check in date|=when we arrive
leave_day:
  type: date
  fill: date
  names: check_out|departure|checkout|check_out_date|departure_date|last_day|end_date
  about: check-out date|End date of the stay|day of departure|Last day of the stay|when the guest leaves|end of the booking
  asks: When do you leave?|What's your check-out date?|Until when are you staying?|When does your stay end?
  parts: until {}|till {}|leaving (on /){}|checking out (on /){}|check out {}|through {}
  says: (I/we) (leave/check out/go home/head off/depart) (on /){}|I('d like/ want/ need/ plan) to (leave/check out/checkout/stay until/stay till) (on /){}|we'll be staying (until/till/through) {}|I'm leaving (on /){}
  refs: check-out|departure date|check out date|=when we leave
take_day:
  type: date
  fill: date
  names: pickup_date|collection_date|start_date|from|pick_up
  about: pick-up date|day the <n> is collected|First day of the hire|Start date of the rental
  asks: When will you pick it up?|From when do you need it?|What day do you want to collect it?
  first: true
  loose: on {}|for {}
  parts: from {}|picking (it /)up (on /){}|starting {}|for pickup (on /){}
  says: I'll (pick it up/collect it/get it/take it) (on /){}|I need it from {}
  refs: pickup date|collection day|=when I pick it up
give_day:
  type: date
  fill: date
  names: dropoff_date|return_date|end_date|until|drop_off
  about: drop-off date|day the <n> is returned|Last day of the hire|The date to return the <n>
  asks: When will you bring it back?|Until when do you need it?|What day do you return it?
  parts: until {}|till {}|returning it (on /){}|dropping (it /)off (on /){}|through {}
  says: I'll (return it/bring it back/drop it off/give it back/be done with it) (on /){}|I need it (until/till/up to) {}|I'll keep it until {}
  refs: return date|drop-off day|=when I bring it back
deed_day:
  type: date
  fill: date
  names: <n>_date|<n>_on|<n>_day|date_to_<n>|<n>
  about: day to <n>|the date on which to <n>|When the customer wants to <n>|<n> date
  asks: When do you want to <n>?|On which day will you <n>?|What's the <n> date?
  parts: (to /)<n> (on /){}|and <n> (on /){}|with the <n> date (as /of /on /){}
  says: (I/we) (want to/will/need to/plan to/would like to/can) <n> (on /){}|(let's/can we/please) <n> (on /){}|the <n> (date/day) is {}|{} is when (I/we) <n>
  refs: <n> date|<n> day|=when (I/we) <n>
deed_hour:
  type: time
  fill: time
  names: <n>_time|<n>_at|time_to_<n>
  about: time to <n>|the hour at which to <n>|What time the customer wants to <n>|<n> time
  asks: What time do you want to <n>?|At what time will you <n>?
  parts: (to /)<n> at {}|and <n> (at/around) {}
  says: (I/we) (want to/will/need to/plan to/would like to) <n> (at/around/by) {}|the <n> time is {}
  refs: <n> time|=what time (I/we) <n>
birthday:
  type: date
  fill: birthday
  names: date_of_birth|dob|birthday|birth_date|born
  about: date of birth|the customer's birthday|When the person was born
  asks: What's your date of birth?|When were you born?|Your birthday, please?
  parts: born (on /){}|dob {}
  says: I was born (on /){}|my birthday is {}
  refs: date of birth|birthday|dob
hour:
  type: time
  fill: time
  names: time|<n>_time|hour|at|preferred_time
  about: time|<n> time|time of day for the <n>|The hour at which the <n> begins|preferred time
  asks: What time?|At what time?|Which time suits you?|What time is the <n>?|When in the day?
  loose: at {}|at {}|for {}|around {}|by {}|at about {}
  parts: with the <n> at {}
  says: the <n> (is/was/should be) at {}|I (want/need) the <n> at {}
  refs: time|hour|<n> time|=what time it is
start_hour:
  type: time
  fill: time
  names: start_time|from_time|start|begins_at|departure_time|from
  about: start time|time at which the <n> begins|earliest time|When it starts
  asks: From what time?|When does it start?|What time do you begin?
  first: true
  loose: at {}
  parts: from {}|starting at {}|beginning at {}
  says: it (starts/begins) at {}|we start at {}|I('ll/ will) (arrive/get there) at {}
  refs: start time|start|=when it starts
end_hour:
  type: time
  fill: time
  names: end_time|to_time|end|finishes_at|until|to
  about: end time|time at which the <n> is over|latest time|When it ends
  asks: Until what time?|When does it finish?|What time will you be done?
  parts: until {}|till {}|(ending/finishing) at {}
  says: it (ends/finishes) at {}|we'll be (done/out/finished) by {}|I need it until {}
  refs: end time|finish|=when it ends
length:
  type: duration
  fill: duration
  names: duration|length|how_long|<n>_length|period
  about: duration|how long the <n> lasts|Length of the <n>
  asks: For how long?|How long do you need?|How long should the <n> be?
  parts: for {}|lasting {}|for about {}
  says: it (takes/lasts/will take) {}|I need (it for /){}|{} (is enough/should do)
  refs: duration|length|=how long it (is/lasts)
people:
  type: integer
  fill: count
  names: <n>|party_size|number_of_<n>|num_<n>|<n>_count|group_size|pax|headcount
  about: number of <n>|how many <n>|Size of the group|how many people are coming|Count of <n> on the booking
  asks: How many <n>?|For how many people?|How many of you are there?|How big is your group?|For how many?
  counts_people: true
  loose: for {}
  parts: for {} (people/persons/<n>)|for {} <n>|{} <n>|for a (party/group/family) of {}|for {} of us|{} (people/ppl)|for the {} of us
  says: there (are/will be) {} of us|we are {}|we're {} people|{} <n> are coming|I need {} (seats/places/tickets/spots)|it's for {} people|{} of us are going
  refs: number of <n>|number of people|<n>|=how many <n>|=how many of us there are|party size|headcount
count:
  type: integer
  fill: count
  names: <n>|number_of_<n>|num_<n>|<n>_count|n_<n>
  about: number of <n>|how many <n>|Count of <n>|total <n> wanted
  asks: How many <n>?|How many <n> do you need?|And the number of <n>?|How many?
  counts_things: true
  parts: (for/with) {} <n>|{} <n>
  says: I (need/want/have/would like) {} <n>|there (are/will be) {} <n>|(we'll take/give me/put down) {} <n>
  refs: number of <n>|<n>|=how many <n>
quantity:
  type: integer
  fill: count
  names: quantity|qty|count|amount|units|how_many
  about: quantity|how many to order|Number of units|number of items
  asks: How many?|How many would you like?|What quantity?
  parts: x{}|{} of them|{} (pieces/units/packs/boxes/copies)|times {}
  says: I'll (take/have) {}|I (want/need) {} of (them/those)|give me {}|send {} of them
  refs: quantity|=how many|number
age:
  type: integer
  fill: age
  names: age|<n>_age|years_old
  about: age|age of the <n> in years|How old the <n> is
  asks: How old are you?|How old is the <n>?|What age?
  parts: aged {}|{} years old|age {}
  says: (I'm/she's/he is) {} years old|I (just turned/am) {}|the <n> is {} years old
  refs: age
rating:
  type: integer
  fill: count
  names: rating|score|stars|satisfaction
  about: rating|score out of ten|How satisfied the customer is|number of stars
  asks: How would you rate us?|From 1 to 5, how did we do?|How many stars?|What score would you give?
  parts: "{} stars|{} out of (5/10/ten/five)|a score of {}"
  says: I('d/ would) (give it/say/rate it) (a /){}|a solid {}|you get {} stars
  refs: rating|score
measure:
  type: number
  fill: decimal
  names: <n>|<n>_value|current_<n>
  about: <n>|the <n>|Measured <n>
  asks: What's the <n>?|Tell me the <n>.|What <n> do you see?
  parts: <n> {}|with a <n> of {}
  says: the <n> (is about/shows/comes to/reads) {}
  refs: <n>
amount:
  type: money
  fill: money
  names: amount|sum|<n>_amount|value|total|how_much
  about: amount|how much money|The amount of the <n>|sum to pay|<n> amount
  asks: How much?|What amount?|How much is the <n>?|How much would you like to pay?
  loose: of {}|for {}|{}|worth {}
  parts: with a <n> of {}
  says: the <n> (is/was/comes to) {}
  refs: amount|sum|=how much|<n> amount
floor:
  type: money
  fill: money
  names: min_price|minimum|price_from|low|min_budget
  about: lowest price|minimum budget|The least the customer expects to spend
  asks: What's your minimum?|From what price?
  first: true
  parts: (over/above/from/at least/more than) {}
  says: nothing (under/below/cheaper than) {}|it should cost at least {}
  refs: minimum|lowest price
budget:
  type: money
  fill: money
  names: budget|max_price|maximum|limit|price_to
  about: budget|highest price|The most the customer will spend|price limit
  asks: What's your budget?|Up to how much?|How much can you spend?
  parts: (under/below/up to/at most/for less than/no more than) {}|{} (max/tops)
  says: I can (spend/afford/go up to) {}|nothing (over/above) {}|keep it under {}
  refs: budget|maximum|price limit
payee:
  type: person
  fill: contact
  names: recipient|payee|to|receiver|beneficiary|contact|recipient_name|friend|contact_name
  about: recipient|who gets the <n>|Name of the person to send it to|the person on the other side of the <n>|Name of the contact for the <n>
  asks: Who is it going to?|To whom?|Who should get it?|Who's the recipient?|Which contact?
  parts: to {}|to {}|for {}|to my (friend/sister/brother/landlord/colleague/cousin/neighbour) {}|to {}'s account
  says: (send/give/pay) it to {}|it's (for/going to) {}|I owe {}|{} should (get/receive) it|I want to pay {}
  refs: recipient|person|name|=who it's (for/going to)|=who gets it|payee
payer:
  type: person
  fill: person
  names: sender|payer|from|from_person|contact|requested_from
  about: sender|who the <n> comes from|Name of the person to ask|the contact to request it from
  asks: Who is it from?|From whom?|Who should I ask?
  parts: from {}|from {}|from my (friend/flatmate/boss/uncle) {}
  says: it's from {}|ask {}|{} (owes me/is paying/sent it)|get it from {}
  refs: sender|=who it's from|payer
self:
  type: person
  fill: person
  names: name|full_name|customer_name|<n>_name|customer|your_name|<n>
  about: name|the <n>'s name|Full name of the <n>|name to put on the booking|who is calling
  asks: What's your name?|Under what name?|Who am I speaking to?|May I have your full name?|What name shall I put down?|Who is it for?
  parts: under {}|for {}|under the name (of /){}|in the name of {}|name {}
  says: my name('s/ is) {}|I'm {}|I am {}|this is {}|{} (here/speaking)|put it under {}|(call me/they call me/name's) {}
  refs: name|<n> name|=my name
given_name:
  type: person
  fill: first_name
  names: first_name|given_name|forename|firstname
  about: first name|given name|The customer's first name
  asks: What's your first name?|First name?|And your given name?
  parts: first name {}
  says: my first name is {}|(call me/I go by) {}
  refs: first name|given name
surname:
  type: person
  fill: last_name
  names: last_name|surname|family_name|lastname
  about: last name|surname|The family name on the booking
  asks: What's your last name?|Surname?|And your family name?
  parts: (last name/surname) {}|under the surname {}
  says: my (last name/surname/family name) is {}|it's under (Mr/Mrs/Ms) {}
  refs: last name|surname|family name
staff:
  type: person
  fill: professional
  names: <n>|<n>_name|with|preferred_<n>|provider
  about: the <n>|name of the <n>|Which <n> to see|preferred <n>
  asks: Which <n>?|Who would you like to see?|With whom?|Do you have a <n> in mind?
  parts: with {}|with {}|to see {}
  says: I (usually see/want to see/prefer/always go to) {}|my <n> is {}|{} if (she/he) is free
  refs: <n>|=who I('m seeing/ see)|=who it's with
guests:
  type: person
  fill: person
  many: true
  names: <n>|people|names|invitees
  about: the <n>|names of the <n>|Who takes part
  asks: Who should come?|Who are the <n>?|Whom shall I invite?
  parts: with {}|for {}|inviting {}
  says: invite {}|{} will (come/join)
  refs: <n>|=who's coming
email:
  type: email
  fill: email
  names: email|email_address|mail|contact_email|<n>_email
  about: email|email address|Where to send the <n>|contact email
  asks: What's your email?|Which email address should I use?|Where shall I send the <n>?
  loose: to {}|{}|at {}
  parts: email {}
  says: (email/mail/write to/reach) me at {}|send (it/the <n>) to {}|my email is {}
  refs: email|email address|e-mail
phone:
  type: phone
  fill: phone
  names: phone|phone_number|mobile|telephone|contact_number|number
  about: phone number|mobile number|Number to call back on|contact number
  asks: What's your phone number?|Which number can we reach you on?|Your mobile, please?
  loose: on {}|{}|at {}
  parts: (phone/tel/mobile) {}
  says: (call/ring/text/reach) me (on/at) {}|my (number/cell/mobile) is {}
  refs: phone number|number|phone|mobile
code:
  type: pattern
  fill: code
  names: <n>_number|<n>_id|<n>_code|<n>_ref|reference|<n>
  about: <n> number|the <n>'s reference|Identifier of the <n>|<n> code
  asks: What's the <n> number?|Do you have the <n> reference?|Please enter the <n> code.|Which <n>?
  loose: "{}|for {}|number {}|ref {}"
  parts: "(for /)<n> {}|<n> (number/no./id/code) {}|<n> #{}"
  says: my <n> (number/reference/code/id) is {}|it's <n> {}|the <n> says {}
  refs: <n> number|reference|<n> code|<n> id
postcode:
  type: pattern
  fill: postcode
  names: postcode|zip|zip_code|postal_code
  about: postcode|ZIP code|Postal code of the address
  asks: What's your postcode?|And the ZIP code?
  loose: in {}|{}
  parts: (postcode/zip/zip code) {}
  says: my (postcode/zip) is {}
  refs: postcode|zip code|zip
thing:
  type: text
  names: <n>|<n>|<n>_name|which_<n>
  about: <n>|the <n>|name of the <n>|Which <n> the customer means|the <n> that is wanted
  asks: Which <n>?|What <n>?|What's the <n>?|Which <n> would you like?|What <n> is it?|Tell me the <n>.
  loose: for {}
  parts: (for/with) the <n> {}|<n> {}|for the {} <n>
  says: the <n> is (called /){}|I (want/mean/need) the {} <n>
  refs: <n>
title:
  type: text
  fill: title
  names: <n>|title|<n>_name|<n>_title|name
  about: title of the <n>|name of the <n>|<n> title|What the <n> is called
  asks: Which <n>?|What's the title?|What is the <n> called?|What shall I call it?
  parts: (called/named/titled/labelled) {}|the <n> {}|with the (title/name) {}
  says: it's (called/named) {}|(call/name/label/title/save) it (as /){}|(put/use/enter/write) {} (as/for) the (title/name)|I want the (title/name) to be {}|the <n> is {}|I (feel like/am after/am looking for) {}
  refs: title|name|<n>
note:
  type: text
  names: <n>|<n>|<n>_text|details
  about: <n>|the <n>, in a few words|Short description of the <n>
  asks: What's the <n>?|Could you describe the <n>?|Any <n>?|What is it about?|Briefly, what's the <n>?
  parts: "<n>: {}"
  says: the <n> is {}|as the <n> put {}
  refs: <n>
items:
  type: text
  many: true
  names: <n>|<n>_list|selected_<n>
  about: <n>|the <n> wanted|List of <n>
  asks: Which <n>?|What <n> would you like?|List the <n>.
  parts: with {}
  says: I (want/need/would like) {}
  refs: <n>
picks:
  type: enum
  many: true
  names: <n>|<n>_list|selected_<n>
  about: <n>|the <n> wanted|List of <n>
  asks: Which <n>?|What <n> would you like?|Pick your <n>.
  parts: with {}
  says: I (want/need/would like) {}
  refs: <n>
pick:
  type: enum
  names: <n>|<n>|<n>_type|<n>_option|preferred_<n>
  about: <n>|the <n>|Kind of <n>|which <n> is wanted|Choice of <n>
  asks: Which <n>?|What <n> would you like?|What kind of <n>?|And the <n>?|Which one do you prefer?
  loose: "{}|{}|the {} one|(in/as/with/by/on) {}"
  parts: "{} <n>|with (the/a) {} <n>|<n> {}"
  says: I('d like/ want/ prefer/'ll take) (the /a /){} <n>|use (the/my) {} <n>
  refs: <n>|<n> type|kind of <n>
listed:
  type: choice
  names: <n>|<n>|selected_<n>|<n>_choice
  about: <n>|the <n>|one of the customer's own|the chosen <n>
  asks: Which <n>?|Which <n> do you mean?|Which one?|Please pick the <n>.
  loose: "{}|the {} one|(for/with/on) (the/my) {}"
  parts: (for/with/on) (the/my) {} <n>|<n> {}
  says: I (mean/want/'ll take) the {} <n>|it's the <n> with {}|(use/take) (the/my) {} <n>
  refs: <n>
several:
  type: choice
  many: true
  names: <n>|selected_<n>|<n>_list
  about: <n>|the chosen <n>
  asks: Which <n>?|Which ones?|Which of these <n>?
  parts: (with/for) {}
  says: I (mean/want) {}
  refs: <n>
source:
  type: enum
  names: from_<n>|source|source_<n>|from|<n>|<n>_type|debit_<n>
  about: the <n> to take it from|source <n>|The user's own <n>|<n> that it comes out of|which <n> to use
  asks: From which <n>?|Which <n> should it come from?|Which <n> do you want to use?
  first: true
  parts: from (my /the /){}|from my {} <n>|out of (my /){}|using my {} <n>
  says: take it (from/out of) (my /){}|use my {} <n>|it comes from {}
  refs: source <n>|=the <n> it comes from|=where it comes from
sink:
  type: enum
  names: to_<n>|target|target_<n>|to|destination_<n>|recipient_<n>_type|credit_<n>
  about: the <n> to put it in|destination <n>|The <n> of the recipient|<n> that it goes into|receiving <n>
  asks: To which <n>?|Which <n> should it go to?|Into which <n>?
  parts: to (my /the /his /her /their /){}|(to/into) (my/his/her/their) {} <n>|into {}
  says: put it (in/into) (my /their /){}|it goes to (the /){} <n>|send it to (his/her) {}
  refs: destination <n>|=the <n> it goes to|=where it goes
old:
  type: enum
  names: current_<n>|old_<n>|from_<n>|existing_<n>
  about: current <n>|the <n> they have now|Old <n>
  asks: Which <n> do you have now?|What's your current <n>?
  first: true
  parts: from (the /){}
  says: I('m on/ have/ currently have) (the /){}|(right now/at the moment) it's {}
  refs: current <n>|old <n>
new:
  type: enum
  names: new_<n>|to_<n>|wanted_<n>|target_<n>
  about: new <n>|the <n> to switch to|Desired <n>
  asks: Which <n> do you want instead?|What should the new <n> be?
  parts: (to/into) (the /){}
  says: (switch/move/upgrade) me to (the /){}|I want to (get/have/be on) {}
  refs: new <n>
flag:
  type: boolean
  names: <n>|wants_<n>|with_<n>|<n>_needed|add_<n>|has_<n>
  about: <n>|whether <n> is wanted|Whether to include <n>|Boolean flag indicating if <n> is needed|wants <n>|True if the customer asks for <n>
  asks: Do you want <n>?|Would you like <n>?|Shall I add <n>?|Do you need <n>?|With <n>?
  parts: with <n>|including <n>|plus <n>|with <n> (included/on/added)
  says: I (want/need/would like/do want/prefer/would prefer) <n>|I (want/need/would like) it with <n>|(do/make/send/book) it with <n>|can (I/you) (have/get/do) it with <n>|I (don't/wouldn't) mind <n>|<n> (is/are) (ok/okay/good)|(add/include/turn on/enable) <n>|<n> (please/would be great/is a must/is fine)|yes to <n>|don't forget the <n>|I can't do without <n>
  parts_not: without <n>|with no <n>|no <n>|minus the <n>|with <n> off
  says_not: I (don't/do not) (want/need) (any /the /)<n>|I (want/need/would like) it without <n>|(do/make/send/book) it without <n>|I'd rather not have <n>|(skip/drop/remove/leave out/turn off/forget/disable) the <n>|no <n> (please/thanks/needed/for me)|<n> (isn't/is not) (needed/necessary)|no need for <n>|I can do without <n>|I don't care for <n>
  refs: <n> option|<n> setting|<n> choice
state:
  type: boolean
  names: <n>|is_<n>|<n>_flag
  about: whether it is <n>|Whether the request is <n>|is it <n>|Boolean flag whether it should be <n>|<n> or not
  asks: Is it <n>?|Should it be <n>?|Do you want it to be <n>?
  parts: (and /)<n>|as <n>|marked <n>|a <n> one
  says: (it's/it is/it should be/it has to be) <n>|(make/keep/mark) it <n>|I (want/need/prefer) it <n>|<n> (please/is fine/is ok)|I (don't/wouldn't) mind it being <n>|I (want/need/would like/prefer) a <n> one
  parts_not: not <n>|but not <n>|non-<n>
  says_not: (it's not/it isn't/it shouldn't be/it doesn't have to be) <n>|don't (make/mark) it <n>|I don't (want/need) it (to be /)<n>|not <n> (please/at all)
  refs: <n> option|<n> setting
