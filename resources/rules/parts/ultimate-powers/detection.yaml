powers:
  - name: Abnormal Sensitivity
    class: Detection
    roll: 01-02
    summary: "One sense is tuned outside the normal range: it misses common things and catches what others cannot."
    epithets: [Outlier, Fringe, Whisker]
  - name: Circular Vision
    class: Detection
    roll: 03-04
    unranked: true
    summary: Sees all the way around at once, so nobody sneaks up from behind.
    epithets: [Argus, Panorama, Compass, Lookout]
  - name: Energy Detection
    class: Detection
    roll: 05-10
    summary: Senses nearby energy, tells what kind it is and follows its trail.
    ranged: true
    epithets: [Dowser, Gauge, Needle]
  - name: Environmental Awareness
    class: Detection
    roll: 11-14
    summary: Feels the state of the land, water and weather nearby, and anything that disturbs them.
    ranged: true
    epithets: [Almanac, Weathervane, Barometer]
  - name: Extradimensional Detection
    class: Detection
    roll: 15-20
    summary: Looks into other dimensions, as many of them as its rank number.
    epithets: [Keyhole, Periscope, Liminal]
  - name: Hyper-Hearing
    class: Detection
    roll: 21-28
    summary: Picks out faint, distant or very high sounds, down to a heartbeat. Sonic attacks hurt more.
    ranged: true
    epithets: [Eavesdrop, Listener, Fennec]
  - name: Hyper-Olfactory
    class: Detection
    roll: 29-34
    summary: Knows people and substances by smell, and follows a scent.
    epithets: [Bloodhound, Truffle, Musk]
  - name: Hyper-Touch
    class: Detection
    roll: 35-40
    summary: Reads ink, hairline cracks and lock tumblers with the fingertips.
    epithets: [Fingertip, Tumbler, Filigree]
  - name: Life Detection
    class: Detection
    roll: 41-42
    summary: Senses living things through walls and darkness, and tells what kind they are.
    ranged: true
    epithets: [Heartbeat, Pulse, Census]
  - name: Magic Detection
    class: Detection
    roll: 43-44
    summary: Senses spells and enchanted things. A better color reveals the caster and the kind of magic.
    ranged: true
    epithets: [Witchfinder, Augur, Omen]
  - name: Microscopic Vision
    class: Detection
    roll: 45-50
    summary: "Sees things too small for the eye: fibers, cells and, at high ranks, molecules."
    epithets: [Loupe, Lens, Micron]
  - name: Penetration Vision
    class: Detection
    roll: 51-54
    summary: Sees through a foot of solid matter for each point of its rank. One chosen substance stops it.
    epithets: [Gimlet, Peephole, Roentgen]
  - name: Power Detection
    class: Detection
    roll: 55-56
    summary: Senses who nearby has superhuman powers, and with a good roll what they are.
    ranged: true
    epithets: [Spotter, Assayer, Appraiser]
  - name: Psionic Detection
    class: Detection
    roll: 57-58
    summary: Notices mental powers in use nearby and traces them to their source.
    ranged: true
    epithets: [Tripwire, Antenna, Bellwether]
  - name: Radarsense
    class: Detection
    roll: 59
    summary: Maps shapes and motion all around by radio echo, in darkness or smoke.
    ranged: true
    epithets: [Blip, Sweep, Beacon]
  - name: Sonar
    class: Detection
    roll: 60-62
    summary: Finds its way by echoes, in the dark or under water. Loud noise blurs the picture.
    ranged: true
    epithets: [Ping, Sounder, Pipistrelle]
  - name: Telescopic Vision
    class: Detection
    roll: 63-69
    summary: Makes out faces and fine print from miles away.
    epithets: [Spyglass, Farsight, Horizon, Harrier]
  - name: Thermal Vision
    class: Detection
    roll: 70-79
    summary: "Sees heat: bodies in the dark, warm engines and fresh footprints."
    ranged: true
    epithets: [Pitviper, Infrared, Afterglow]
  - name: Tracking
    class: Detection
    roll: 80-90
    summary: Follows a trail that others would miss. Old or crowded trails need a better color.
    epithets: [Tracker, Pathfinder, Trapper, Spoor]
  - name: True Sight
    class: Detection
    roll: 91-94
    summary: Sees what is really behind a disguise, an illusion or a changed shape, within one area.
    against: the disguise
    epithets: [Verity, Witness, Candor]
  - name: UV Vision
    class: Detection
    roll: 95-98
    summary: Sees by ultraviolet light, through fog and by starlight, and spots stains that glow.
    ranged: true
    epithets: [Blacklight, Starlight, Violet]
  - name: Weakness Detection
    class: Detection
    roll: 99-00
    summary: Studies a foe or a structure and learns where it is easiest to hurt.
    ranged: true
    epithets: [Faultline, Fracture, Chisel]
