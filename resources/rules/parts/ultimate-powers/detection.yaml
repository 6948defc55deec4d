rank_tables:
  - name: smallest sight
    summary: The smallest thing that Microscopic Vision shows.
    rows:
      - {rank: Feeble, value: the print on microfilm}
      - {rank: Excellent, value: cells}
      - {rank: Amazing, value: molecules}
      - {rank: Unearthly, value: atoms}
      - {rank: Shift Y, value: electrons}
      - {rank: Class 5000, value: subatomic worlds}
  - name: weaknesses found
    summary: What Weakness Detection reveals.
    rows:
      - {rank: Feeble, value: body or structure}
      - {rank: Excellent, value: "body, structure or mind"}
      - {rank: Monstrous, value: "body, structure, mind or powers"}

powers:
  - name: Abnormal Sensitivity
    class: Detection
    roll: 01-02
    summary: "Sight or hearing is tuned to a different band from everyone else's."
    rules:
      - The shifted sense, sight or hearing, misses what others notice. Whatever blocks only the ordinary range does not hinder it.
    variant_label: Sense
    variants:
      - name: Sight
        rules:
          - Sees infrared, ultraviolet, radio waves and radiation in place of ordinary light.
      - name: Hearing
        rules:
          - Hears the very highest and lowest pitches in place of ordinary ones.
    epithets: [Outlier, Fringe, Whisker]
  - name: Circular Vision
    class: Detection
    roll: 03-04
    unranked: true
    summary: Sees all the way around at once, so nobody sneaks up from behind.
    rules:
      - Always at work, with no FEAT. Darkness and cover block it as they do any sight.
    variant_label: Method
    variants:
      - name: Bent light
        summary: A field steers light from all sides into eyes that look normal.
      - name: Wide-set eyes
        summary: Gives +1CS Fighting, but looks inhuman.
        raises: [{abilities: [fighting], shift: 1}]
        rules:
          - Popularity is at -1CS. Nothing that tampers with powers can shut this sight off.
    epithets: [Argus, Panorama, Compass, Lookout]
  - name: Energy Detection
    class: Detection
    roll: 05-10
    summary: Senses energy at work and tells what kind it is.
    rules:
      - Stored energy does not register. A superhuman shows up only while giving some off.
    ranged: true
    range: "{range D}"
    epithets: [Dowser, Gauge, Needle]
  - name: Environmental Awareness
    class: Detection
    roll: 11-14
    summary: Feels the state of the land, water and weather nearby, and anything that disturbs them.
    rules:
      - Knows the weather, chemicals, movement and life within range, with no roll.
      - "A power FEAT reaches farther: {range B +1CS} on green, {range B +2CS} on yellow, {range B +3CS} on red."
    ranged: true
    range: "{range B}"
    variant_label: Tie to the land
    variants:
      - {name: Observer}
      - name: Bonded
        rank_shift: 1
        rules:
          - Damage to the surroundings also costs the user Health.
    epithets: [Almanac, Weathervane, Barometer]
  - name: Extradimensional Detection
    class: Detection
    roll: 15-20
    summary: Looks into other dimensions, as many of them as its rank number.
    rules:
      - Can look into {number|other dimension}, but cannot go there.
    epithets: [Keyhole, Periscope, Liminal]
  - name: Hyper-Hearing
    class: Detection
    roll: 21-28
    summary: Picks out faint, distant or very high sounds, down to a heartbeat. Sonic attacks hurt more.
    rules:
      - Roll the power to hear what others miss, or to place a noise. Sonic attacks get +1CS against the user.
    ranged: true
    epithets: [Eavesdrop, Listener, Fennec]
  - name: Hyper-Olfactory
    class: Detection
    roll: 29-34
    summary: Knows people and substances by smell, and follows a scent.
    rules:
      - Always on. One whiff and a power FEAT tell what a thing is.
    bonuses: [{abilities: [reason, endurance], shift: -1, when: while unable to tune out foul smells}]
    epithets: [Bloodhound, Truffle, Musk]
  - name: Hyper-Touch
    class: Detection
    roll: 35-40
    summary: Reads ink, hairline cracks and lock tumblers with the fingertips.
    rules:
      - Roll the power to learn by feel what others would need a lens or a lab for.
    range: touch
    epithets: [Fingertip, Tumbler, Filigree]
  - name: Life Detection
    class: Detection
    roll: 41-42
    summary: Senses living things through walls and darkness, and tells what kind they are.
    rules:
      - A medical scan, or a search for one individual, needs a red FEAT. It can tell mutants from others.
    ranged: true
    range: "{range B}"
    epithets: [Heartbeat, Pulse, Census]
  - name: Magic Detection
    class: Detection
    roll: 43-44
    summary: Senses spells and enchanted things, and with a good roll the caster and the spell.
    rules:
      - Senses magic in use and anyone able to use it. Mutants register too, and seem the same as mages.
      - "Power FEAT on old traces: green shows that magic was used, yellow by whom, red which spell."
    ranged: true
    epithets: [Witchfinder, Augur, Omen]
  - name: Microscopic Vision
    class: Detection
    roll: 45-50
    summary: "Sees things too small for the eye: fibers, cells and, at high ranks, molecules."
    rules:
      - Makes out things as small as {smallest sight}.
    epithets: [Loupe, Lens, Micron]
  - name: Penetration Vision
    class: Detection
    roll: 51-54
    summary: Sees through solid matter, a foot of it for each point of its rank.
    rules:
      - Looks through {number|foot|feet} of solid matter. Telescopic or Microscopic Vision can be used along with it.
    variant_label: Blocked by
    variants:
      - {name: Nothing}
      - name: One material
        rank_shift: 1
        rules:
          - One chosen common material, such as lead, cannot be seen through.
    epithets: [Gimlet, Peephole, Roentgen]
  - name: Power Detection
    class: Detection
    roll: 55-56
    summary: Senses who nearby has superhuman powers, and with a good roll what they are.
    rules:
      - "Traces left on a target take a power FEAT: against Good to notice, Remarkable to name the power, Amazing to recognize whose it was."
      - Telling who a superhuman is from their powers alone is a FEAT against Unearthly.
    ranged: true
    range: "{range B}"
    epithets: [Spotter, Assayer, Appraiser]
  - name: Psionic Detection
    class: Detection
    roll: 57-58
    summary: Notices mental powers in use nearby and traces them to their source.
    rules:
      - Senses mental powers in use, and people who have them.
      - "Traces left in a living mind take a power FEAT: against Excellent to notice, Amazing to name the power, Unearthly to recognize whose it was."
    ranged: true
    range: "{range C}"
    epithets: [Tripwire, Antenna, Bellwether]
  - name: Radarsense
    class: Detection
    roll: 59
    summary: Maps shapes and motion all around by radio echo, in darkness or smoke.
    rules:
      - Places and identifies things by shape, with no need for light.
      - An electrical or magnetic attack blanks this sense for a while.
    ranged: true
    range: "{range B}"
    bonuses: [{shift: -1, when: to resist electrical and magnetic attacks}]
    epithets: [Blip, Sweep, Beacon]
  - name: Sonar
    class: Detection
    roll: 60-62
    summary: Finds its way by echoes, in the dark or under water.
    rules:
      - Places and identifies things by shape, with no need for light.
    ranged: true
    range: "{range B}"
    bonuses: [{shift: -1, when: to resist sonic attacks}]
    variant_label: Method
    variants:
      - name: Active
        summary: Listens for the echo of the character's own calls.
      - name: Passive
        summary: Uses the sounds that are already there.
    epithets: [Ping, Sounder, Pipistrelle]
  - name: Telescopic Vision
    class: Detection
    roll: 63-69
    summary: Makes out faces and fine print from miles away.
    rules:
      - Needs a clear line of sight. The user's other powers of sight work out to the same distance.
    ranged: true
    range: "{range E}"
    epithets: [Spyglass, Farsight, Horizon, Harrier]
  - name: Thermal Vision
    class: Detection
    roll: 70-79
    summary: "Sees heat: bodies in the dark, warm engines and fresh footprints."
    rules:
      - Needs no light. A body pressed against the far side of a wall shows through it, and a recent touch leaves a glow.
    ranged: true
    bonuses: [{shift: -1, when: to resist being blinded by strong heat}]
    epithets: [Pitviper, Infrared, Afterglow]
  - name: Tracking
    class: Detection
    roll: 80-90
    summary: Follows a trail that others would miss.
    rules:
      - A power FEAT finds and follows one quarry's trail, against an intensity that the judge sets. The highest ranks can track through space.
    epithets: [Tracker, Pathfinder, Trapper, Spoor]
  - name: True Sight
    class: Detection
    roll: 91-94
    summary: Sees what is really behind a disguise, an illusion or a changed shape, within one area.
    rules:
      - Sees through any disguise of up to {rank} with no roll. One of {rank +1CS} takes a green FEAT, {rank +2CS} yellow and {rank +3CS} red.
      - A power that extends sight extends this too.
    ranged: true
    range: 1 area
    variant_label: Control
    variants:
      - {name: At will}
      - name: Always on
        summary: A rank stronger, at the cost of two ranks of Psyche.
        rank_shift: 1
        raises: [{abilities: [psyche], shift: -2}]
    epithets: [Verity, Witness, Candor]
  - name: UV Vision
    class: Detection
    roll: 95-98
    summary: Sees by ultraviolet light, which cuts through fog and water.
    rules:
      - Useless where there is no ultraviolet. Radioactive things glow, fog is no hindrance, and the range under water is +1CS.
    ranged: true
    bonuses: [{shift: -2, when: to resist being blinded by ultraviolet or radiation}]
    epithets: [Blacklight, Starlight, Violet]
  - name: Weakness Detection
    class: Detection
    roll: 99-00
    summary: Studies a foe or a structure and learns where it is easiest to hurt.
    rules:
      - A power FEAT reveals the weak points in a target's {weaknesses found}. Making use of them is up to the user.
    ranged: true
    epithets: [Faultline, Fracture, Chisel]
