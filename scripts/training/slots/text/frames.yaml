# Model-written. How people wrap a value, whatever the domain. `{}` is the value, `{old}` one that is turned down,
# `{part}` a role's part or clause, and `<r>` the way that a user names the slot.
answers: "{}|{}|{}|{}|{}|{}|{}|{}|{}|{}|{}|{}|{} please|{} please|{}, please|{} (pls/plz/thanks/thx)|{}, thank you|it's {}|it is {}|(that would be/that'd be/that's/it'll be) {}|(make it/let's say/let's do/let's go with/go with/put/use/try) {}|I (think/guess/believe/suppose/reckon) {}|{} I (think/guess/suppose)|(probably/maybe/ideally/preferably/definitely/just) {}|(how/what) about {}|{} (works/is fine/would be great/is good/will do/sounds good/works for me/is best)|I('d like/ want/ need/ prefer/'ll take/'ll go with) {}|{} if (possible/you can/that's ok)|(can/could) (we/you) do {}|(sure/yes/yeah/ok/of course), (it's /){}|I (said/told you/already said) {}|(the answer is/here you go:/here it is,) {}|{} as (usual/always)|{}, like last time|hang on, (found it,/it's) {}|let me (see/check/think)... {}"
statements: "<r> is {}|<r> (should be/will be/would be/was) {}|<r>: {}|<r> {}|for <r> (put/use/I want) {}|{} (is/for/as) <r>|set <r> to {}"
changes: "(change/switch/update/set/move/correct) <r> to {}|(can you/could you/please/I want to/I'd like to/I need to/let's) change <r> to {}|make <r> {}|<r> (should be/is actually/needs to be/is supposed to be/is) {}|<r> is wrong, (it's/it should be/I said) {}|you got <r> wrong, it's {}|I meant {} (for/as) <r>|use {} (as/for) <r> instead|change <r> from {old} to {}|<r> is {}, not {old}|<r> (isn't/is not) {old}, it's {}"
swaps: "not {old}, {}|not {old} but {}|{}, not {old}|{} not {old}|{} (instead of/rather than) {old}|instead of {old}, (make it /use /){}|I (said/meant/wanted/asked for) {}, not {old}|I didn't (say/mean) {old}, I (said/meant) {}|it's not {old}, it's {}|(change/switch/swap) {old} (to/for) {}|replace {old} with {}|{old} (is wrong/is no good/doesn't work/won't do), (make it/it's/try/I need) {}|forget {old}, {}|(change/move) it from {old} to {}|I can't do {old}, (how about/let's do) {}|it should be {} and not {old}"
slips: "{old}, (no/sorry/I mean/no wait/oops/actually/or rather/make that/scratch that,) {}|{old}... (no,/actually/sorry,) {}|{old}, sorry I meant {}|I was going to say {old} but {} is better"
fixes: "(make it/make that/change it to/change that to/switch to/let's do/it should be/it's/I said/I meant/I mean/I wanted/go with/can we do/how about) {}|{}|{} instead|(make it/let's do/I'd rather have/use) {} instead|{} (would be/is) better|I'd (prefer/rather do) {}|{} actually"
part_swaps: "{part}, not {oldpart}|not {oldpart}, {part}|{part} (instead of/rather than) {oldpart}|not {oldpart} but {part}"
objections: "no,|no,|no|no.|nope,|nah|actually|actually,|sorry,|oh wait,|wait,|oops,|hold on,|no no,|that's wrong,|that's not right.|not quite,|almost,|my mistake,|sorry, my bad,|on second thought,|I changed my mind,|yes but|yes, but|ok but|yeah, except|fine, only|looks good but|one change:|correction:|hmm, no,|scratch that,|all good except|sure, but|yes, and"
namings: "<r>|<r>|<r>|<r> please|just <r>|it's <r>|(change/fix/edit/update/correct) <r>|(I want to/I'd like to/I need to/can I/could we/can you/let me/let's) (change/fix/edit/update/modify) <r>|<r> (is wrong/is incorrect/isn't right/is off/needs changing/looks wrong)|you (got/have) <r> wrong|I (gave you/typed/put) the wrong thing for <r>|I made a mistake (with/in/on) <r>|go back to <r>|everything is fine (except/but) <r>"
bare_namings: "<b>|wrong <b>|(a /)different <b>|another <b> please|I (want/need) (a different/another) <b>|that's the wrong <b>|change <b>|can I pick another <b>"
denials: "not {old}|it's not {old}|{old} is wrong|I (didn't/never) (say/ask for) {old}|I don't want {old}|anything but {old}|{old} (doesn't work/is no good) for me|I can't do {old}"
leavings: "(but/and) (no/not/not the/without) {old}|, not (the /){old}|, no {old}"
exclusions: "(anything/anywhere/anyone/whatever) (but/except) {old}|(definitely /just /)not {old}|I don't want {old}|as long as it's not {old}"
# These change a count without saying to what.
recounts: "my <kin> (is coming/will join us/wants to come) (too/as well)|(one/two) (more/fewer/less) (person/people/of us)|add (one more person/my <kin>)|my <kin> (can't make it/dropped out)|there are more of us now"
zeroes: "{}|{}|{}|{} at all|{}, (luckily/thankfully)|{} this time|there (are/were) {}|{} (is/was) (affected/involved/coming/there)"
additions: "(add/also/and/plus/and also/include/throw in/put in) {}|{} (too/as well)|(can you/please/could you) add {}|I (also want/forgot/also need) {}|add {} to (it/the list/that)|oh and {}"
removals: "(remove/drop/delete/take off/take out/leave out/skip/lose/scrap/forget/cancel) (the /){}|(no/without/minus/no more) {}|I (don't want/don't need/no longer want) (the /){}|take {} (off/out/off the list)|not (the /){} after all|(can you/please) remove {}"
replacements: "(just/only) {}|make it (just /){}|change (it/the list) to {}|{} only|I only want {}"
fillers: "um|uh|hmm|hmm,|well,|ok|ok,|okay so|so|oh|ah,|er,|right,|alright,|hi,|hello,|hey|hi there!|good morning,|please|lol|yeah so|ugh,|great,|thanks,"
closers: "please|pls|thanks|thank you|thx|if possible|cheers|ok?|lol|haha|🙂|👍|🙏|😊|✈️|:)|!!|...|if that's alright|asap|btw|for sure|you know"
joins: ", |, | and | and |. | |, and |; | - |. Also, | & "
positions: "(the /)(first/second/third/last)( one/)|(number/option) (1/2/3/two)|the (1st/2nd/3rd)( one/)|the (top/middle/bottom) one"
yeses: "yes|yes|yeah|yep|sure|ok|yes please|of course|absolutely|correct|that's right|sounds good|please do|definitely|go ahead|why not|that would be great|y|yup|fine|perfect|I do|it is|that's (fine/perfect/ok/good/great/alright)( with me/ by me/)|yeah, that (works/is fine/would be good)|I don't mind|no problem|sure thing|I'd (like/love) that|I guess so|fine by me|yes, (thanks/exactly/it is/I do)|that works"
noes: "no|no|nope|nah|no thanks|no thank you|not really|I don't think so|not this time|no need|n|definitely not|rather not|I don't|it isn't|better not|not necessary|I'd prefer not to|no, that (won't work/is not ok/isn't needed)|no way|absolutely not|I'll pass|I'm good, thanks"
# `<b>` is a slot's bare name. None of these gives a value.
questions: "(what's/what is/what was) <r>( again/)?|can you (tell me/confirm/repeat) <r>?|why do you (need/want/ask for) <r>?|what do you mean by <b>?|does <r> matter?|can I change <r> later?|where do I find <r>?|I don't (know/have/remember) <r>|I'd rather not (give/say/share) <r>|is <b> required?|what are the options for <b>?"
flag_questions: "(does it/do they/will it) (have/include/come with/offer) <n>?|is there <n>?|how much (is/does it cost for) <n>?|is <n> (included/available/extra/free)?|what (is/does) <n>( mean/)?|is it <n>?|tell me (if/whether) (it has/it is/there is) <n>"
topic_questions: "(do they/do you/does it/does she) (have/do/offer/serve/allow/take/cover) {}?|(is/are) (it/they/that/this) (a /){}( place/ one/)?|what about {}?|is there (a /any /){}( there/ nearby/)?|(what's/what is/can I have/tell me/give me) (their/the/its) {}( please/)?|how (much/good/far) is the {}?|I'd like to know (about/if they have) {}"
topics: wifi|parking|wheelchair access|vegan food|late opening|student discount|air conditioning|home visits|pets|cash|live music|family friendly|rating|address|phone number|price|laundry|outdoor seating|evening classes|teeth whitening|gift cards|women only|direct|gluten free|emergency care|website
# These point at a value without giving it.
pointers: "(to/at/for/from) (that/the/this/the same) (place/<n>)|there|for (that day/then/later/a few days/a while/my trip/my family/work)|(right now/immediately/soon/online/quickly/as soon as you can)|(to/for) (a friend/someone/somebody)|somewhere (nice/warm/nearby/cheap)"
chatter: "I hope you can help|I've been meaning to do this for ages|my (sister/boss/friend) recommended you|it's been a long week|I'm in a bit of a hurry|I have never done this before|can you help me with that?|something has come up|I have a (conference/wedding/big day) coming up|it should be fun|my plans have changed|I'm so bored|that would be a great help"
value_questions: "is {old} (more expensive/cheaper/any good/busy/popular)?|what's the difference (with/for) {old}?|why does it say {old}?"
idle: >-
  I don't know|no idea|not sure|dunno|I'm not sure yet|I haven't decided|good question|let me think|hmm|uh|erm|hold on|one moment|one sec|just a minute|
  give me a second|wait a moment|give me two minutes|hang on a sec|brb|let me check|let me ask my wife|I need to look it up|what?|huh?|pardon?|sorry?|say that again|come again|
  can you repeat that|what did you say|why?|why do you ask|why does it matter|what for|what do you mean|I don't understand|I'm confused|help|help me|what can you do|
  what are my options|what can I say|cancel|cancel that|stop|stop it|quit|exit|never mind|forget it|forget about it|I give up|start over|start again|restart|go back|undo|
  I don't want this any more|talk to a human|agent|get me a real person|operator please|I want to speak to someone|are you a robot|who are you|what's your name|
  hello|hi|hey there|good morning|good evening|good afternoon|thanks|thank you so much|thanks a million|cheers|bye|goodbye|see you later|have a nice day|good night|ok|okay|cool|great|nice|lol|haha|wow|
  whatever|doesn't matter|I don't care|anything|anywhere|any time|you choose|up to you|surprise me|skip|skip this one|pass|I'd rather not say|none of your business|not telling|
  no comment|maybe|maybe later|perhaps|it depends|not yet|not now|this is useless|you're not listening|that's not what I asked|this is taking forever|you're very helpful|
  what's the weather like|tell me a joke|what time is it|how are you|how are you today|who won the game last night|what's the capital of Peru|do you like music|sing me a song|
  how much does it cost|is there a fee|what are your opening hours|are you open on Sundays|where are you located|do you take credit cards|can I get a refund|how long will it take|
  what's your phone number|is my data safe|do you ship to Canada|can I bring my dog|is parking available|what's the cancellation policy|do you have an app|how does this work|
  my cat just jumped on the keyboard|sorry I was on the phone|it's raining here|I'm so tired today|my internet is slow|I love pizza|the kids are screaming|that's expensive|
  I'm on the bus right now|my boss is going to kill me|I've been a customer for ten years|last time it was a disaster|one more thing|first things first|two questions|
  the sun is in my eyes|I sat down too fast|may I ask something|that may be hard|wait a second|at first I wasn't sure|one of those days|no one told me that|
  I have a question|something else|the other one|that one|same as before|change it|that's wrong|no that's not it|I want to change something|something is wrong|next|more|show me more|
  ???|...|!|🙂|🤔|👍|🤷|test|testing|blah blah|ok then|go on|continue|carry on|where were we|I'm back|ready|done|that's all|nothing|nothing else
# Counts that no number gives outright.
company:
  1: just me|only me|me|myself|just myself|me alone|only myself|just for me|I'm (going/travelling/coming) alone|I'm on my own|by myself|it's only me|I'm going solo|nobody else, just me
  2: me and my <kin>|my <kin> and (I/me)|myself and (my/a) <kin>|both of us|me (plus/and) one (more/other/friend)|me and a friend|I'm (going/coming) with my <kin>|us two|a couple|me plus one
  3: me and (my /)(two/2) <kins>|me, my <kin> and my <kin>|my <kin>, my <kin> and (I/me)|myself (and/plus) (two/2) others|me and my parents|my (two/2) <kins> and (I/me)
  4: me and (my /)(three/3) <kins>|me, my <kin> and (our/my) (two/2) <kins>|myself (and/plus) (three/3) others|two couples|my (three/3) <kins> and (I/me)
  5: me and (my /)(four/4) <kins>|me, my <kin> and (our/my) (three/3) <kins>|myself (and/plus) (four/4) others
  6: me and (my /)(five/5) <kins>|myself (and/plus) (five/5) others|three couples
kin: wife|husband|partner|friend|son|daughter|mum|dad|mother|brother|sister|girlfriend|boyfriend|colleague|boss|cousin
kins: friends|kids|children|colleagues|sons|sisters|cousins|mates
