powers:
  - name: Astral Body
    class: Travel
    roll: 01-02
    summary: Leaves the body in a trance and flies about unseen, passing through walls.
    moves: flight
    epithets: [Wayfarer, Silvercord, Ether]
  - name: Carrier Wave
    class: Travel
    roll: 03-06
    summary: Rides through the air on a beam of light, sound or magnetism.
    moves: flight
    epithets: [Wavelength, Sunbeam, Skimmer]
  - name: Dimension Travel
    class: Travel
    roll: 07-10
    summary: Steps into other dimensions. Familiar ones are easy to reach, and new ones are a gamble.
    epithets: [Elsewhere, Sidestep, Voyager]
  - name: Energy Path
    class: Travel
    roll: 11-12
    summary: Turns into energy and races along a wire, a beam or another current.
    moves: flight
    epithets: [Hotline, Telegraph, Jumper]
  - name: Floating Disc
    class: Travel
    roll: 13-14
    summary: Forms a flying platform that carries the character, passengers and cargo.
    moves: flight
    epithets: [Saucer, Discus, Carpet]
  - name: Gateway
    class: Travel
    roll: 15-20
    slots: 2
    summary: Opens a door through space, time or dimensions that others can use too.
    moves: teleport
    epithets: [Portal, Doorway, Wormhole, Turnstile]
  - name: Gliding
    class: Travel
    roll: 21-26
    summary: Rides the air, losing height slowly unless there is an updraft.
    moves: flight
    epithets: [Albatross, Updraft, Glider]
  - name: Hyper-Digging
    class: Travel
    roll: 27-28
    summary: Tunnels at speed through earth, and through rock weaker than its rank.
    against: material strength
    moves: ground
    epithets: [Burrower, Auger, Sapper, Gopher]
  - name: Hyper-Leaping
    class: Travel
    roll: 29-34
    min_rank: {ability: strength, shift: 1}
    summary: Clears streets and buildings in one jump, and lands safely.
    moves: leap
    epithets: [Springheel, Cricket, Jackrabbit, Vault]
  - name: Hyper-Running
    class: Travel
    roll: 35-42
    summary: Runs as fast as a car or faster, for as long as others can jog.
    moves: ground
    epithets: [Sprinter, Gazelle, Dash, Greyhound]
  - name: Hyper-Swimming
    class: Travel
    roll: 43-46
    summary: Swims as fast as a speedboat. It does not give the breath to stay under.
    moves: ground
    epithets: [Marlin, Torpedo, Sailfish]
  - name: Levitation
    class: Travel
    roll: 47-52
    summary: Rises, sinks and hovers at will, but needs a push to move sideways.
    moves: ground
    epithets: [Zeppelin, Hover, Balloon]
  - name: Rocket
    class: Travel
    roll: 53-56
    summary: Flies on a jet of exhaust, fast in a straight line and wide in the turns.
    moves: flight
    epithets: [Booster, Afterburner, Contrail, Comet]
  - name: Skywalk
    class: Travel
    roll: 57-58
    summary: Walks and runs on empty air as if it were solid ground.
    moves: ground
    epithets: [Highwire, Cloudstep, Stairway]
  - name: Spiderclimb
    class: Travel
    roll: 59-64
    summary: Clings to walls and ceilings and moves along them. Slick surfaces call for a FEAT.
    against: slickness
    epithets: [Steeplejack, Limpet, Skink]
  - name: Teleport Self
    class: Travel
    roll: 65-72
    slots: 2
    summary: Vanishes and reappears elsewhere in an instant. Arriving blind is dangerous.
    moves: teleport
    epithets: [Flicker, Shortcut, Hopscotch, Jaunt]
  - name: Teleport Others
    class: Travel
    roll: 73-76
    slots: 2
    summary: Sends other people or things elsewhere in an instant, while the character stays put.
    against: Psyche
    moves: teleport
    epithets: [Dispatch, Exile, Courier]
  - name: Telereformation
    class: Travel
    roll: 77-78
    summary: Lets the body fall apart, and builds a new one from matter somewhere else.
    moves: teleport
    epithets: [Dustdevil, Scatter, Mosaic]
  - name: Time Travel
    class: Travel
    roll: 79-80
    slots: 2
    summary: Journeys to the past or the future. Changing the past makes a new timeline.
    epithets: [Anachron, Sundial, Yesteryear]
  - name: Troubleseeker
    class: Travel
    roll: 81-82
    summary: Is whisked, unasked, to wherever someone is in danger.
    moves: teleport
    epithets: [Mayday, Cavalry, Samaritan]
  - name: True Flight
    class: Travel
    roll: 83-93
    summary: Flies freely, with no need of wind or a running start.
    moves: flight
    epithets: [Skylark, Peregrine, Jetstream, Aviator]
  - name: Water Walking
    class: Travel
    roll: 94-97
    summary: Walks and runs across water as if it were solid ground.
    moves: ground
    epithets: [Strider, Skipstone, Petrel]
  - name: Whirlwind
    class: Travel
    roll: 98-00
    summary: Spins up a small tornado that carries the character through the air and turns blows aside.
    moves: flight
    epithets: [Twister, Spindle, Vortex]
