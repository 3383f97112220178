# Model-written values. Faker adds names, towns, streets and companies from many countries.
city: >-
  London|Paris|Madrid|Lisbon|Berlin|Rome|Vienna|Prague|Warsaw|Athens|Istanbul|Cairo|Lagos|Nairobi|Accra|Addis Ababa|Cape Town|Johannesburg|Casablanca|Dakar|Dar es Salaam|
  Mumbai|New Delhi|Bengaluru|Chennai|Karachi|Dhaka|Colombo|Kathmandu|Bangkok|Hanoi|Ho Chi Minh City|Kuala Lumpur|Singapore|Jakarta|Manila|Hong Kong|Taipei|Shanghai|Beijing|Xi'an|
  Seoul|Tokyo|Osaka|Sydney|Melbourne|Perth|Auckland|Wellington|Dubai|Abu Dhabi|Doha|Tel Aviv|Amman|Tbilisi|Tashkent|Ulaanbaatar|São Paulo|Rio de Janeiro|Buenos Aires|Bogotá|Lima|
  Santiago de Chile|La Paz|Quito|Mexico City|San José|Havana|Port of Spain|Toronto|Montréal|Québec City|New York|New York City|Boston|Miami|Salt Lake City|St. Louis|St Petersburg|
  Washington, D.C.|Austin, Texas|Portland, Maine|Paris, France|Cambridge, MA|Winston-Salem|Stratford-upon-Avon|Newcastle upon Tyne|Aix-en-Provence|Frankfurt am Main|The Hague|
  Zürich|Kraków|Malmö|Reykjavík|Århus|Göteborg|Düsseldorf|Ljubljana|Thessaloniki|Palma de Mallorca|Las Palmas|Porto|Seville|Barcelona|Valencia|Milan|Naples|Florence|Munich|Hamburg|
  Amsterdam|Brussels|Geneva|Copenhagen|Stockholm|Helsinki|Edinburgh|Glasgow|Manchester|Leeds|Cork|Nice|Split|Reading|Bath|Mobile|Buffalo|Phoenix|Hope|Deal|Sale|Orange|Normal|Victoria|
  Charlotte|Ouagadougou|Antananarivo|NYC|LA|SF|DC|JFK|LHR|CDG|BCN|Vegas|Philly|Denver|Houston|Dallas|Detroit|Budapest|Bucharest|Sofia|Riga|Tallinn|Kyiv|Marseille|Toulouse|Bilbao
spot: >-
  the airport|the train station|Central Station|Heathrow Terminal 5|the city centre|downtown|the Hilton|the main library|Union Square|King's Cross|Gare du Nord|home|work|my office|
  the university|St Mary's Hospital|the harbour|the bus depot|Pier 39|the corner of 5th and Main|the north entrance|the convention center|Old Town|the stadium|Westfield mall
street_words: >-
  Stop|Cancel|Help|Wait|Yes|Agent|Back|Start|Exit|Why|Change|Repeat|Friday|May|March|Sunday|First|Second|Third|Seven Sisters|5th|42nd|High|Main|Church|Mill|Station|Park|Market|
  London|Oxford|Hope|New|Long|Short|Maple|Elm|King|Queen|Victoria|Broad|Water|Love|Money|North End|Old Kent|Goodbye|No Name|Human|Restart
street_kinds: Street|Street|St|Road|Rd|Avenue|Ave|Lane|Way|Drive|Close|Boulevard|Square|Court|Place|Terrace
business: >-
  The <adj> <noun>|<adj> <noun>|<last_name>'s|<first_name>'s <trade>|<adj> <noun> <trade>|<trade> <last_name>|The <noun> and <noun>|<noun> & <noun>|<last_name> <trade>|
  Chez <first_name>|La <last_name>|<street_words> <trade>|<noun> <count>|The <last_name>|<company>|<noun> on <street_words>|House of <noun>|
  <trade> <last_name> <city>|<adj> <noun> by <last_name> <city> <district>|<last_name> <trade> & <trade> <district>|<trade> <adj> <noun>|<noun> <trade> at <last_name> <street_kinds>|
  <last_name> <adj> <city> <district> <trade>|<adj> <noun> <craft> <trade>|<last_name> <craft>|<verb> a <noun>|One <street_words> <trade>
district: Downtown|Airport|North|City Centre|Riverside|West End|Old Town|South Beach|Central
craft: Family Medicine|Beauty|Auto Repair|Seafood|Physiotherapy|Opticians|Thai Cuisine|Fitness|Legal Services|Pet Care|Hair Design|Eye Care
# What people call their own entries: everyday nouns, often with a name inside.
label: >-
  <topic>|<topic> <occasion>|<topic> <occasion>|<topic> <occasion>|<occasion>|<occasion> (at/with) <business>|<occasion> (with/for) <first_name>|<occasion> to <city>|
  <topic> <occasion> at <business>|<first_name>'s <occasion>|(out of/away from/back to) <topic>
topic: car|school|tax|garden|team|family|bank|house|music|vet|church|work|office|holiday|health|football|kitchen|wedding|client|book|food|hair|theatre|insurance|flat
occasion: meeting|visit|appointment|trip|lunch|dinner|party|review|booking|check|session|lesson|show|night|viewing|interview|fund|errands|reservation|plan|tour|call
trade: Salon|Restaurant|Resort|Suites|Theatre|Medical Group|Cafe|Kitchen|Grill|Bistro|Inn|Hotel|Studio|Clinic|House|Bar|Lodge|Centre|Market|Apartments|Gardens|Palace|Club|Express|Corner
title: >-
  The <adj> <noun>|<adj> <noun>|<noun> of the <noun>|A <noun> in <city>|<verb> Me|Don't <verb>|<verb> the <noun>|<first_name> and the <noun>|<noun>|The Last <noun>|<adj>|
  I <verb> You|<verb> It <adj>|<noun> <count>|How to <verb> a <noun>|No <noun> for <first_name>|When We <verb>|<first_name> <last_name>|All the <adj> Things|
  The <noun>: <adj> <noun>|<verb> My <noun> Tonight|Never <verb> Again|One More <noun>|<noun> to <noun>|You Are My <noun>|<city> Vs <city>|What a <noun>|Before the <noun> Is <adj>
adj: Golden|Blue|Red|Silent|Little|Wild|Happy|Broken|Royal|Lucky|Hidden|Green|Dark|Sweet|Grand|Lonely|Electric|Old|Perfect|Crazy|Bright|Frozen|Wrong|Good|Better|Slow|Endless
noun: Dragon|Garden|River|Lion|Moon|Spoon|Anchor|Heart|Road|Star|Olive|Crown|Fox|Night|Summer|Fire|Dream|Lotus|Harbor|Ghost|Queen|Storm|Time|Money|Mirror|Window|Song|Game|Story|Girl|Promise|Shadow
verb: Love|Stop|Call|Leave|Hold|Find|Help|Follow|Forget|Save|Break|Kiss|Change|Remember|Take|Chase|Want|Believe|Tell|Miss
product: >-
  running shoes|desk lamp|wireless mouse|winter jacket|coffee grinder|phone charger|yoga mat|office chair|AirPods Pro|jeans|t-shirt|backpack|USB-C cable|garden hose|water bottle|
  electric toothbrush|Lego set|frying pan|notebook|sunglasses|PlayStation 5|duvet cover|hiking boots|blender|printer ink|27 inch monitor|rain coat|dog bed|candles|headphones
grocery: milk|eggs|bread|butter|apples|olive oil|rice|pasta|tomatoes|orange juice|toilet paper|coffee beans|chicken breast|bananas|peanut butter|dish soap|yoghurt|carrots|ice cream|flour|tofu
relation: mum|mom|dad|grandma|my (mother/father/brother/sister/wife/husband/son/landlord/neighbour/plumber/cleaner/accountant)|uncle <first_name>
memo: rent|dinner last night|birthday present|March rent|concert tickets|invoice 2291|groceries|thanks for lunch|deposit|my share of the trip|school fees|petrol money|loan repayment
complaint: >-
  I was charged twice|the item never arrived|the staff were rude|it was not what I ordered|I never made this purchase|the food was cold|waited over an hour|great service|wrong amount|
  nobody answered the phone|the price was higher than advertised|very quick and friendly|I cancelled but was still billed|too noisy|the box was empty
symptom: back pain|a check-up|my knee hurts|a bad cough|blood test|follow-up|I can't sleep|a rash on my arm|toothache|flu jab|headaches for two weeks|annual physical|chest pain|sore throat|my ear is blocked
excuse: >-
  too expensive|I'm moving away|I am ill|something came up|I don't use it enough|found a better deal|work trip|my car broke down|family emergency|double booked|no longer needed|poor service|it doesn't fit
fault: >-
  the screen is cracked|it won't turn on|no hot water|keeps disconnecting|a leaking pipe|the battery drains fast|paper jam|no signal since Monday|it makes a loud noise|error 504|
  power cut|I can't log in|blocked drain|the app crashes on start|very slow|the door won't close|it stops after five minutes
event: >-
  <label>|<label>|<label>|<label>|<label>|<label>|<label>|<label>|<label>|<label>|<label>|<label>|
  team sync|dentist|lunch with Sam|budget review|pick up the kids|gym|call mum|Q3 planning|take my pills|job interview|yoga class|pay the rent|birthday party|stand-up|grocery run|
  water the plants|piano practice|one to one|wake up|football training|project kickoff|leave for work
greeting: happy birthday|get well soon|thinking of you|I'm running late|see you at the station|congratulations on the new job|love you lots|call me when you can|thank you for everything|on my way|sorry about yesterday
instruction: ring the bell twice|the key is under the mat|leave it with the neighbour|use the side door|beware of the dog|call when you arrive|no bleach|don't knock|gate code 4471|second floor, no lift
