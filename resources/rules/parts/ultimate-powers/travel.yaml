rank_tables:
  - name: wind flight
    summary: Speed for powers that ride the air, which stops at that of sound.
    rows:
      - {rank: Feeble, value: "2 areas a turn, 30 mph"}
      - {rank: Poor, value: "4 areas a turn, 60 mph"}
      - {rank: Typical, value: "6 areas a turn, 90 mph"}
      - {rank: Good, value: "8 areas a turn, 120 mph"}
      - {rank: Excellent, value: "10 areas a turn, 150 mph"}
      - {rank: Remarkable, value: "15 areas a turn, 225 mph"}
      - {rank: Incredible, value: "20 areas a turn, 300 mph"}
      - {rank: Amazing, value: "25 areas a turn, 375 mph"}
      - {rank: Monstrous, value: "30 areas a turn, 450 mph"}
      - {rank: Unearthly, value: "40 areas a turn, 600 mph"}
      - {rank: Shift X, value: "50 areas a turn, 750 mph"}
  - name: leaping speed
    summary: Speed over a string of leaps, which is ground speed at -3CS and never below Feeble.
    rows:
      - {rank: Feeble, value: "1 area a turn, 15 mph"}
      - {rank: Excellent, value: "2 areas a turn, 30 mph"}
      - {rank: Remarkable, value: "3 areas a turn, 45 mph"}
      - {rank: Incredible, value: "4 areas a turn, 60 mph"}
      - {rank: Amazing, value: "5 areas a turn, 75 mph"}
      - {rank: Monstrous, value: "6 areas a turn, 90 mph"}
      - {rank: Unearthly, value: "7 areas a turn, 105 mph"}
      - {rank: Shift X, value: "8 areas a turn, 120 mph"}
      - {rank: Shift Y, value: "9 areas a turn, 135 mph"}
      - {rank: Shift Z, value: "10 areas a turn, 150 mph"}
      - {rank: Class 1000, value: "12 areas a turn, 180 mph"}
      - {rank: Class 3000, value: "14 areas a turn, 210 mph"}
      - {rank: Class 5000, value: "16 areas a turn, 240 mph"}
powers:
  - name: Astral Body
    class: Travel
    roll: 01-02
    summary: Leaves the body in a trance and flies about unseen, passing through walls.
    rules:
      - Uses only mental powers, and only mental and spirit powers harm it. A Psyche FEAT enters another dimension, where it is solid and has all powers.
      - It can stray an hour's flight from the body, on a cord that takes Class 1000 force to cut. If that is cut, the body loses 1 Health an hour.
      - If the body dies, the user lingers as a Free Spirit.
    moves: flight
    speed: "{space}"
    links: {optional: [Extradimensional Detection], optional_classes: [Magic], nemesis: [Summoning]}
    epithets: [Wayfarer, Silvercord, Ether]
  - name: Carrier Wave
    class: Travel
    roll: 03-06
    summary: Rides through the air on a beam of light, sound or magnetism.
    rules:
      - Works only where its energy is present, and tows up to {lift}.
      - A power over that energy adds its rank number to this one's, or takes it away; below 0 the user is driven backward.
    moves: flight
    links:
      optional: [Energy Detection]
      optional_classes: [Energy Control]
      nemesis: [control of the same energy]
    variant_label: Kind of energy
    variants:
      - name: Magnetism
      - name: Light
      - name: Heat
      - name: Electricity
      - name: Sound
        summary: Cannot outrun sound itself.
        speed: "{wind flight}"
    epithets: [Wavelength, Sunbeam, Skimmer]
  - name: Dimension Travel
    class: Travel
    roll: 07-10
    summary: Steps into other dimensions. Familiar ones are easy to reach, and new ones are a gamble.
    rules:
      - Starts with home and one other dimension. Each further one is a stunt, or replaces one of those.
      - A random arrival needs no roll unless in danger. A power FEAT reaches a chosen dimension; an exact spot needs red, or yellow for a known one at home.
    epithets: [Elsewhere, Sidestep, Voyager]
  - name: Energy Path
    class: Travel
    roll: 11-12
    summary: Turns into energy and races along a wire, a beam or another current.
    rules:
      - Uses one kind of energy, chosen at creation. Joins a current within 10 feet, unless its insulation is above {rank}, and brings up to {lift}.
      - A break in the path takes a power FEAT, or the user drops out and cannot rejoin for an hour.
      - Powers that absorb, drain or solidify energy can trap or kill the user on the way.
    moves: flight
    links:
      optional: [Energy Detection]
      optional_classes: [Energy Emission, Energy Control]
      nemesis: [control of the same energy]
    epithets: [Hotline, Telegraph, Jumper]
  - name: Floating Disc
    class: Travel
    roll: 13-14
    summary: Forms a flying platform that carries the character, passengers and cargo.
    rules:
      - "Always bears the user, and widens for cargo: roll the power as Strength, for up to {lift}. It exists only while the user is on it."
      - Gives no shelter from wind, so riders need protection above 225 mph. Speed under water is {ground}.
    moves: flight
    links: {optional: [Kinetic Bolt], nemesis: [Energy Vampirism]}
    epithets: [Saucer, Discus, Carpet]
  - name: Gateway
    class: Travel
    roll: 15-20
    slots: 2
    summary: Opens a door through space, time or dimensions that others can use too.
    rules:
      - "Keeps {number|destination}. Fixing one is a power FEAT: green in space, yellow up to {number|century|centuries} away, red in another dimension."
      - A door of {number|square foot|square feet} opens within 10 feet, until the user steps through or stops concentrating. Weight does not matter.
      - Catching the unwilling takes an Agility FEAT. Each dimension after the first is a stunt.
    moves: teleport
    speed: "{range E}"
    epithets: [Portal, Doorway, Wormhole, Turnstile]
  - name: Gliding
    class: Travel
    roll: 21-26
    summary: Rides the air, losing height slowly unless there is an updraft.
    rules:
      - Sinks 15 feet a turn. An Agility FEAT holds level, and failure drops 30. In an updraft a yellow one climbs 45 feet, and failure drops as much.
      - Carries up to {lift of strength}. A tailwind adds its speed, and a headwind takes it away.
    moves: flight
    speed: "{wind flight}"
    links: {optional: [Weather, Matter Animation], nemesis: [Weather, Matter Animation]}
    epithets: [Albatross, Updraft, Glider]
  - name: Hyper-Digging
    class: Travel
    roll: 27-28
    summary: Tunnels at speed through earth, and through rock weaker than its rank.
    rules:
      - Digs through material weaker than {rank}. At half speed, add the rank number of Armor Skin, Body Resistance or True Invulnerability.
      - Shoring the tunnel up halves the speed. Otherwise all but the 10 feet nearest the user caves in after 10 turns.
      - Comes with claws or Body Resistance, at {rank} or better.
    moves: dig
    raises: [{abilities: [strength], by: number}, {abilities: [endurance], by: number}]
    links:
      bonus_one_of: [Natural Weaponry, Body Resistance]
      bonus_as_high: true
      optional: [Armor Skin, Body Resistance]
      nemesis: [Matter Animation]
    epithets: [Burrower, Auger, Sapper, Gopher]
  - name: Hyper-Leaping
    class: Travel
    roll: 29-34
    min_rank: {ability: strength, shift: 1}
    summary: Clears streets and buildings in one jump, and lands safely.
    rules:
      - Drops {leap down} unhurt, with whatever is carried, and lands like five times the user's weight.
      - A string of leaps covers {leaping speed}. Every tenth needs a green FEAT on the better of Reason and Intuition, to miss what lies below.
    moves: leap
    epithets: [Springheel, Cricket, Jackrabbit, Vault]
  - name: Hyper-Running
    class: Travel
    roll: 35-42
    summary: Runs as fast as a car or faster, for as long as others can jog.
    rules:
      - Wind cannot harm the user or a load, or take the breath away. Quickened reflexes allow dodging and even catching bullets.
      - In place of another power, the user can add {number} to Fighting or Agility.
    moves: ground
    raises: [{abilities: [endurance], by: number}]
    epithets: [Sprinter, Gazelle, Dash, Greyhound]
  - name: Hyper-Swimming
    class: Travel
    roll: 43-46
    summary: Swims as fast as a speedboat. It does not give the breath to stay under.
    rules:
      - Speed is -1CS for each 100 feet of depth, unless the user has Water Freedom.
      - Tows at {ground -1CS}. A load that does not float can weigh up to {lift of strength}.
    moves: swim
    links:
      bonus_one_of: [Waterbreathing, Water Freedom]
      optional: [Waterbreathing, Water Freedom]
      nemesis: [Matter Animation]
    epithets: [Marlin, Torpedo, Sailfish]
  - name: Levitation
    class: Travel
    roll: 47-52
    summary: Rises, sinks and hovers at will, but needs a push to move sideways.
    rules:
      - The speed is straight up or down. Sideways, the user drifts or pushes off as far as a leap. Carries up to {lift of strength}.
      - Has {rank} resistance to high winds. Staying up while asleep is a stunt.
    resists: gravity
    moves: flight
    links: {optional: [Telekinesis], nemesis: [Matter Animation]}
    epithets: [Zeppelin, Hover, Balloon]
  - name: Rocket
    class: Travel
    roll: 53-56
    summary: Flies on a jet of exhaust that the body makes for itself.
    rules:
      - The thrust carries or pushes up to {lift}. It needs no fuel, and works in a vacuum at {space}.
    moves: flight
    links: {nemesis: [Gravity Manipulation]}
    epithets: [Booster, Afterburner, Contrail, Comet]
  - name: Skywalk
    class: Travel
    roll: 57-58
    summary: Walks and runs on empty air as if it were solid ground.
    rules:
      - An unseen path slides along under the user alone, while the user concentrates. Height changes by ramps of about 30 degrees.
      - Stunts keep it up while unconscious, or widen it to bear others within 10 feet. Has {rank} resistance to high winds.
    resists: gravity
    moves: flight
    links: {optional: [Telekinesis], nemesis: [Gravity Manipulation]}
    epithets: [Highwire, Cloudstep, Stairway]
  - name: Spiderclimb
    class: Travel
    roll: 59-64
    summary: Clings to walls and ceilings and moves along them. Slick surfaces call for a FEAT.
    rules:
      - Holding on is a power FEAT against the surface's slickness, -1CS for each body weight carried.
      - Speed is -2CS for each pair of limbs not in use. Rolls {rank} in place of Agility to get through vines and tangles.
    moves: climb
    speed: as fast as on the ground
    links: {nemesis: [any Matter Conversion power]}
    epithets: [Steeplejack, Limpet, Skink]
  - name: Teleport Self
    class: Travel
    roll: 65-72
    slots: 2
    summary: Jumps from place to place with no journey between. Arriving blind is dangerous.
    rules:
      - "Roll a power FEAT on arrival: white loses the next turn to dizziness."
      - Brings up to {lift of strength} by touch. Passengers make a green Endurance FEAT or are dazed for 1-10 turns.
      - Landing in a solid takes an Endurance FEAT. Success jumps clear and faints for 1-10 turns; failure costs twice its material strength in Health.
      - Power negation, True Invulnerability or a field against energy or magic bars the way if above {rank}.
    moves: teleport
    speed: "{range E}"
    links: {optional: [Teleport Others, Clairvoyance]}
    epithets: [Flicker, Shortcut, Hopscotch, Jaunt]
  - name: Teleport Others
    class: Travel
    roll: 73-76
    slots: 2
    summary: Sends other people or things elsewhere in an instant, while the character stays put.
    rules:
      - Sends up to {lift of strength} as far as {range E}. It takes 3 turns, and only a moving or unwilling target needs a roll to hit.
      - Passengers make a yellow Endurance FEAT or are dazed for 1-10 turns.
      - Power negation, True Invulnerability or a field against energy or magic bars the way if above {rank}.
      - Cutting a piece from a target is a power FEAT against its material strength, or a creature's Strength.
    attack: energy
    rolled_on: rank of agility
    damage: 0
    causes: banished
    ranged: true
    range: touch, or -1CS for each 10 feet
    links: {optional: [Teleport Self, Clairvoyance]}
    epithets: [Dispatch, Exile, Courier]
  - name: Telereformation
    class: Travel
    roll: 77-78
    summary: Lets the body fall apart, and builds a new one from matter somewhere else.
    rules:
      - "Power FEAT on arrival: green shapes local matter as it is, yellow makes it the user's own flesh, red allows a new size, shape or costume."
      - Carries no gear without Ionization, and no one without Body Transformation - Others. A Force Field vs. Mental of {rank} or more bars the way.
    moves: teleport
    speed: "{range E}"
    links: {optional: [Clairvoyance, Free Spirit, Serial Immortality], nemesis: [Force Field vs. Mental]}
    variant_label: Form
    variants:
      - name: Like matter
        summary: "Needs matter like the old body's: animal, vegetable or mineral."
      - name: Any matter
        summary: Builds the body out of whatever is there.
        rank_shift: -1
      - name: Body kept
        summary: Needs like matter, but the first body re-forms on the user's return.
        rank_shift: -1
      - name: Any matter and body kept
        summary: Builds out of anything, and the first body re-forms on return.
        rank_shift: -2
    epithets: [Dustdevil, Scatter, Mosaic]
  - name: Time Travel
    class: Travel
    roll: 79-80
    slots: 2
    summary: Journeys to the past or the future. Changing the past makes a new timeline.
    rules:
      - Goes back up to {number *1000|year} or ahead {number *10|year}. A trip feels like 1-100 turns.
      - Brings up to {lift of strength}, or {number *100|pound} if the power is a machine.
      - "A stunt reaches any time in any timeline, on a power FEAT: green finds the timeline, yellow the century, red the date within 10 weeks."
    links:
      optional: [Dimension Travel, Precognition, Postcognition, Reality Alteration]
      nemesis: [Reality Alteration]
    epithets: [Anachron, Sundial, Yesteryear]
  - name: Troubleseeker
    class: Travel
    roll: 81-82
    summary: Is whisked, unasked, to wherever someone is in danger.
    rules:
      - Pulls the user, with {number|pound} of gear, to a crisis within {range E}. Until it is solved, straying over 10 areas snaps the user back.
      - Rests 1-10 days after a success, or 1-10 hours after a defeat. From Amazing it also gives Teleport Self.
      - Facing certain death, the user escapes on a red FEAT by the judge, and loses all Karma.
    bonuses: [{shift: -1, when: to resist emotion attacks}]
    raises: [{abilities: [endurance], by: number}]
    epithets: [Mayday, Cavalry, Samaritan]
  - name: True Flight
    class: Travel
    roll: 83-93
    summary: Flies freely, with no need of wind or a running start.
    rules:
      - Speed is {space} in space, and {ground} in water. Gains 1CS of speed a turn and sheds 2CS. Turning goes by Agility.
      - Rushing air is breathable, and its friction is resisted at {rank}. Surviving under water or in space takes some other means.
    moves: flight
    links:
      optional: [Body Resistance, Armor Skin, Self-Sustenance, Telekinesis]
      nemesis: [Gravity Manipulation]
    epithets: [Skylark, Peregrine, Jetstream, Aviator]
  - name: Water Walking
    class: Travel
    roll: 94-97
    summary: Walks and runs across water as if it were solid ground.
    rules:
      - Ignores waves up to {rank} intensity. A current adds its rank number to this one's, or takes it away.
      - Creatures in the water can still reach the user. Staying up while unconscious is a stunt.
    moves: ground
    links: {nemesis: [Matter Animation]}
    variant_label: Path
    variants:
      - name: Alone
        summary: The water bears only the user and what is carried.
      - name: Shared
        summary: The water bears companions too.
        rules:
          - Holds others within 10 feet, up to {lift of strength} in all.
        rank_shift: -1
    epithets: [Strider, Skipstone, Petrel]
  - name: Whirlwind
    class: Travel
    roll: 98-00
    summary: Rides in the eye of a private tornado, which also turns blows aside.
    rules:
      - Riders are safe inside, but get airsick on a failed Endurance FEAT. Speed is -1CS for each 500 pounds of load, and turning goes by Agility.
      - A strong wind takes its rank number off this one's, and can break the funnel up.
    resists: physical, sound
    moves: flight
    speed: "{wind flight}"
    links: {optional: [Weather, Matter Animation], nemesis: [Weather, Matter Animation]}
    epithets: [Twister, Spindle, Vortex]
