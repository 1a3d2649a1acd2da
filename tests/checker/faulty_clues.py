"""Model-written clues with one fault each: code, clue, answer and any direction."""

FAULTY = [
    tuple(line.split(" | "))
    for line in """
letters-out | Still wild lioness | noiseless
letters-out | Flat panels damaged | plane
letters-out | Drain fresh ewer | sewer
letters-out | Twisted hearts for planet | earth
letters-out | Carthorses trained to be musicians | orchestra
letters-out | Attend to tinsels, tangled | listen
letters-out | Mad masters in brook | stream
letters-out | Brook from mad mates | stream
letters-out | Quiet inlet sprayed | silent
letters-out | Fruit from crushed lemons | melon
letters-out | Badly cheated instructor | teacher
indirect-anagram | Flat jury damaged | plane
indirect-anagram | Drain fresh jugs | sewer
indirect-anagram | Broken ticker for planet | earth
indirect-anagram | Pay attention: quiet, strangely | listen
indirect-anagram | Serious citrus fruits, crushed | solemn
indirect-anagram | Peril in ruined park | danger
abbreviation-in-fodder | Planet: hear time, confused | earth
indirect-fodder | Some planet is a skill | art
wrong-enumeration | Flat panel damaged (6) | plane
wrong-enumeration | Flat panel damaged (2,3) | plane
wrong-enumeration | Something easy (11) | piece of cake
wrong-enumeration | Faded star (3,4) | has-been
backward-link | Flat gives damaged panel | plane
backward-link | Planet for twisted heart | earth
backward-link | Twisted heart from planet | earth
backward-link | Wild lionesses of silent | noiseless
backward-link | Job makes time demand | task
backward-link | Daily produces vase in mug | diurnal
backward-container | Daily mug in vase | diurnal
backward-container | Daily vase holding mug | diurnal
backward-container | Quiet swallowing special forces drains | saps
backward-container | Daily face inside pot | diurnal
backward-container | Cat in river is a wagon | cart
backward-container | Right holds feline for wagon | cart
wrong-order | Job: demand time | task
wrong-order | Time after demand for job | task
wrong-order | Favourite vehicle is a rug | carpet
wrong-direction | Puddings rising, emphasised | stressed | across
wrong-direction | Halt pans going up | stop | across
wrong-direction | Rodents up for celebrity | star | across
wrong-direction | Celebrity, rodents going west | star | down
wrong-direction | Favourite under vehicle is a rug | carpet | across
wrong-direction | Vehicle on favourite rug | carpet | across
wrong-direction | Favourite on vehicle for rug | carpet | down
idle-word | Flat panel damaged yesterday | plane
idle-word | Still wild purple lionesses | noiseless
idle-word | Drain fresh ewers quickly | sewer
idle-word | Still wild lionesses in Africa | noiseless
idle-word | Daily vase in mug today | diurnal
idle-word | Planet elephant twisted heart | earth
idle-word | Tomorrow twisted heart for planet | earth
idle-word | Rug from vehicle, sausage and favourite | carpet
idle-word | Flat panel the damaged | plane
idle-word | Twisted heart for planet, Mary | earth
idle-word | Job in time demand giraffe | task
idle-word | Drain the fresh ewers | sewer
idle-word | Hide my twisted heart | earth
idle-word | Flat panel 42 damaged | plane
definition-inside | Damaged flat panel | plane
definition-inside | Vase daily in mug | diurnal
definition-inside | Time job demand | task
wrong-inflection | Drains fresh ewers | sewer
wrong-inflection | Planets from twisted heart | earth
wrong-inflection | Paid attention, tangled tinsel | listen
wrong-inflection | Pay attention: enlisted, confused | listened
wrong-inflection | Job in time demands | tasks
wrong-inflection | Rugs from vehicle and favourite | carpet
wrong-inflection | Rug from vehicles and favourite | carpet
wrong-inflection | Quieter tinsel, tangled | silent
wrong-part-of-speech | Quietly wild lionesses | noiseless
wrong-part-of-speech | Risky garden, ruined | danger
unflagged-example | Poodle, deity going back | dog
unflagged-example | Oak from broken rete | tree
barred-abbreviation | Snake: adjective, small and quiet | asp
bare-selector | Job: first trainee demand | task
bare-selector | Last cat demand for job | task
missing-indicator | Flat panel | plane
missing-indicator | Still lionesses | noiseless
missing-indicator | Heart for planet | earth
missing-indicator | Daily vase, mug | diurnal
missing-indicator | Rodents for celebrity | star
missing-indicator | Tidy man eating | neat
wrong-letters-signalled | Job: end of trainee demand | task
wrong-letters-signalled | Endless guard for admission | entry
wrong-side | Tidy man eating part of | neat
hidden-edge | Organ in earthquake | ear
hidden-idle-word | Tidy in old man eating | neat
cryptic-grammar | Ache: I am in pot | pain
answer-in-clue | Plane panel damaged | plane
answer-in-clue | Planes from damaged panel | plane
answer-in-clue | Faded star has been | hasbeen
article-agreement | Twisted heart for “an planet” | earth
article-agreement | Damaged panel for a aircraft | plane
lost-capital | Twisted pairs for capital of france | paris
""".strip().splitlines()
]
