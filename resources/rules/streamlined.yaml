format: 1
id: streamlined
name: Streamlined
summary: For quick games in any setting. There are no dice in creation. Share out seven ranks, pick three traits and play.
include: [traits, equipment, exotic-equipment, play, play-streamlined, npc-types, point-buy]

labels: {origin: Kind of being, talent: Trait}

creation:
  assign: [Excellent, Good, Good, Good, Typical, Typical, Poor]
  talent_picks: 3
  free_equipment: true

origins:
  - name: Normal Human
    summary: A person, however well trained.
    epithets: [Vigil, Sleuth, Maverick, Stalwart, Drifter]
    effects: [{max_rank: Excellent}]
  - name: High Technology
    aliases: [High Tech, Hi-Tech]
    summary: A person whose gear does what flesh cannot.
    epithets: [Gadget, Circuit, Dynamo, Prototype, Piston]
    effects: [{max_rank: Remarkable}]
  - name: Mutant
    summary: Born with something more than human.
    epithets: [Helix, Outlier, Strain, Scion, Anomaly]
    effects: [{max_rank: Amazing}]
  - name: Altered Human
    summary: Made more than human by accident or design.
    epithets: [Catalyst, Aftermath, Isotope, Fluke, Remnant]
    effects: [{max_rank: Amazing}]
  - name: Robot
    summary: A mind in a manufactured body.
    epithets: [Automaton, Cog, Rivet, Servo, Chassis]
    effects: [{max_rank: Monstrous}]
  - name: Alien
    summary: A native of some other world.
    epithets: [Voyager, Castaway, Parallax, Envoy, Perihelion]
    effects: [{max_rank: Monstrous}]
  - name: Cosmic Entity
    summary: A god, an elder thing or a force of nature with a will.
    epithets: [Zenith, Aeon, Firmament, Equinox, Empyrean]
    effects: [{max_rank: Class 5000}]
