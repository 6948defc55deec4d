rank_tables:
  - name: leap
    summary: A leap up or across.
    rows:
      - {rank: Shift 0, value: 0 feet}
      - {rank: Feeble, value: 2 feet}
      - {rank: Poor, value: 4 feet}
      - {rank: Typical, value: 6 feet}
      - {rank: Good, value: 10 feet}
      - {rank: Excellent, value: 20 feet}
      - {rank: Remarkable, value: 30 feet}
      - {rank: Incredible, value: 40 feet}
      - {rank: Amazing, value: 50 feet}
      - {rank: Monstrous, value: 75 feet}
      - {rank: Unearthly, value: 100 feet}
      - {rank: Shift X, value: 150 feet}
      - {rank: Shift Y, value: 200 feet}
      - {rank: Shift Z, value: 500 feet}
      - {rank: Class 1000, value: "1,000 feet"}
      - {rank: Class 3000, value: "3,000 feet"}
      - {rank: Class 5000, value: "5,000 feet"}
      - {rank: Beyond, value: any distance}
  - name: leap down
    summary: A safe leap down.
    rows:
      - {rank: Shift 0, value: 0 feet}
      - {rank: Feeble, value: 3 feet}
      - {rank: Poor, value: 8 feet}
      - {rank: Typical, value: 9 feet}
      - {rank: Good, value: 15 feet}
      - {rank: Excellent, value: 30 feet}
      - {rank: Remarkable, value: 45 feet}
      - {rank: Incredible, value: 60 feet}
      - {rank: Amazing, value: 75 feet}
      - {rank: Monstrous, value: 105 feet}
      - {rank: Unearthly, value: 150 feet}
      - {rank: Shift X, value: 225 feet}
      - {rank: Shift Y, value: 300 feet}
      - {rank: Shift Z, value: 750 feet}
      - {rank: Class 1000, value: "1,500 feet"}
      - {rank: Class 3000, value: "4,500 feet"}
      - {rank: Class 5000, value: "7,500 feet"}
      - {rank: Beyond, value: any height}
  - name: levitation
    summary: Stories risen in a turn, which are the areas of air speed.
    rows:
      - {rank: Shift 0, value: "0"}
      - {rank: Feeble, value: "2"}
      - {rank: Poor, value: "4"}
      - {rank: Typical, value: "6"}
      - {rank: Good, value: "8"}
      - {rank: Excellent, value: "10"}
      - {rank: Remarkable, value: "15"}
      - {rank: Incredible, value: "20"}
      - {rank: Amazing, value: "25"}
      - {rank: Monstrous, value: "30"}
      - {rank: Unearthly, value: "40"}
      - {rank: Shift X, value: "50"}
      - {rank: Shift Y, value: "100"}
      - {rank: Shift Z, value: "200"}
  - name: teleport
    summary: One jump, which is as far as a turn of flight.
    rows:
      - {rank: Shift 0, value: 0 areas}
      - {rank: Feeble, value: 2 areas}
      - {rank: Poor, value: 4 areas}
      - {rank: Typical, value: 6 areas}
      - {rank: Good, value: 8 areas}
      - {rank: Excellent, value: 10 areas}
      - {rank: Remarkable, value: 15 areas}
      - {rank: Incredible, value: 20 areas}
      - {rank: Amazing, value: 25 areas}
      - {rank: Monstrous, value: 30 areas}
      - {rank: Unearthly, value: 40 areas}
      - {rank: Shift X, value: 50 areas}
      - {rank: Shift Y, value: 100 areas}
      - {rank: Shift Z, value: 200 areas}
      - {rank: Class 1000, value: about 40 miles}
      - {rank: Class 3000, value: "about 1,000,000 miles"}
      - {rank: Class 5000, value: intergalactic distance}
      - {rank: Beyond, value: any distance}

powers:
  - name: Flight
    class: Movement
    roll: 1-2
    summary: Flies freely, by wings, jets or any other means chosen at the start.
    epithets: [Skylark, Peregrine, Jetstream, Aviator]
    rules:
      - Speed builds by one running move each turn, and can be halved at will. Wind stronger than {rank} forces the flier down.
      - Rising 2 stories costs an area of the move, and each story of descent adds one.
      - Agility FEATs cover sharp turns, landing from over 3 areas a turn, and low or indoor flight faster than {ground}.
    moves: flight
  - name: Gliding
    class: Movement
    roll: 3
    summary: Rides the air, sinking a story each turn, and cannot climb.
    epithets: [Albatross, Updraft, Glider]
    rules:
      - An Agility FEAT holds the height for a turn; a failure loses 2 stories.
      - Wind slows the glide by 1CS for each rank that it has above Feeble. Wind stronger than {rank} can stop, ground or drive back the glider.
    moves: flight
  - name: Leaping
    class: Movement
    roll: 4
    min_rank: {ability: strength, shift: 1}
    summary: Jumps great distances, with its rank in place of Strength.
    epithets: [Springheel, Cricket, Jackrabbit, Vault]
    rules:
      - A full leap, up or across, takes a green FEAT at {rank}; half as far needs no roll. Red carries it one area farther across.
      - Lands unhurt from a deliberate drop of up to {leap down}.
    moves: leap
  - name: Wall-Crawling
    class: Movement
    roll: 5-6
    summary: Walks on walls and ceilings as on a floor. Slick surfaces call for a FEAT.
    epithets: [Steeplejack, Limpet, Skink]
    rules:
      - Moves at the user's usual pace. Holding on is a FEAT at {rank} against the surface.
      - Brick and concrete are Feeble, glass and steel Typical, alloys Good, oil Remarkable, nonstick Incredible and frictionless Class 1000.
  - name: Lightning Speed
    class: Movement
    roll: 7
    min_rank: {ability: endurance, shift: 1}
    summary: Runs as fast as a vehicle, and turns and stops with ease.
    epithets: [Sprinter, Gazelle, Dash, Greyhound]
    rules:
      - Reaches top speed in one turn, corners at it with no penalty, and halts within an area. Agility FEATs can be rolled at {rank}.
      - Can be given to the user's Flight, Gliding, Wall-Crawling or Digging in place of running.
    moves: ground
    rolled_for: [dodging, catching]
  - name: Levitation
    class: Movement
    roll: 8
    summary: Rises, sinks and hovers at will, but needs a push to move sideways.
    epithets: [Zeppelin, Hover, Balloon]
    rules:
      - Keeps whatever sideways motion it began with. Wind and Air Control move the user only if allowed to.
    moves: flight
    speed: "{levitation|story|stories} a turn, up or down"
  - name: Swimming
    class: Movement
    roll: 9
    summary: Swims as fast as a speedboat. It does not give the breath to stay under.
    epithets: [Marlin, Torpedo, Sailfish]
    rules:
      - Reaches top speed in one turn, turns at it with no penalty, and halts within an area.
      - Breath lasts {number of endurance|turn} before Endurance FEATs begin.
    moves: swim
    links: {optional: [Water Breathing]}
  - name: Climbing
    class: Movement
    roll: 10
    summary: Swarms up anything with a handhold, and swings through girders and branches at speed.
    epithets: [Gibbon, Steeplejack, Piton]
    rules:
      - Any rough wall will do, but not a smooth one or a ceiling.
      - Agility FEATs to clamber through obstacles are rolled at {rank}.
    moves: climb
  - name: Teleportation
    class: Movement
    slots: 2
    summary: Jumps from place to place without crossing the space between. Arriving blind is dangerous.
    epithets: [Flicker, Shortcut, Hopscotch, Jaunt]
    rules:
      - Roll at {rank} for each jump. A failure still arrives, but loses the next turn.
      - Arriving inside something calls for an Endurance FEAT. Success throws the user clear, unconscious for 1-10 turns.
      - Failure deals twice its material strength, or twice the Strength of a creature.
      - As a stunt, a flurry of hops in one area counts as dodging and doubles the user's attacks.
    moves: teleport
    speed: "{teleport} a jump"
    variant_label: Passengers
    variants:
      - name: By touch
        summary: Takes along whoever is touched.
        rules:
          - Carries up to {lift of strength}. A passenger who fails a green Endurance FEAT is dazed for 1-10 turns.
      - name: Whole area
        summary: Takes along everyone in the area, and cannot learn the flurry of hops.
        rules:
          - A passenger who fails a yellow Endurance FEAT is dazed for 1-10 turns.
  - name: Digging
    class: Movement
    summary: Tunnels at speed through earth, and through rock weaker than its rank.
    epithets: [Burrower, Auger, Sapper, Gopher]
    rules:
      - Material of {rank} strength or more stops it. The tunnel caves in behind, unless it is dug at half speed so that others can follow.
    moves: dig
    links: {optional: [Claws]}
  - name: Dimensional Travel
    class: Movement
    slots: 2
    summary: Crosses into other dimensions. It starts with one, and each further one is a stunt.
    epithets: [Elsewhere, Sidestep, Voyager]
    rules:
      - Needs a FEAT at {rank} only when under pressure or aiming for a particular dimension.
      - Coming home to a well-known spot takes yellow, and arriving at an exact spot elsewhere takes red.
