powers:
  - name: Protected Senses
    class: Senses
    roll: 1
    summary: One or more senses cannot be dazzled, deafened or overloaded by anything below its rank.
    epithets: [Visor, Goggles, Shutter]
    rules:
      - A flash, din or other assault on a guarded sense has no effect unless its intensity is {rank} or more.
    variant_label: Sense
    variants:
      - {name: Sight}
      - {name: Hearing}
      - {name: Sight and hearing}
      - {name: Smell and taste}
      - {name: Touch}
      - {name: All five}
  - name: Enhanced Senses
    class: Senses
    roll: 2
    summary: A sense is so keen that it stands in for Intuition in searching. Attacks on that sense hurt more.
    epithets: [Bloodhound, Fennec, Whisker]
    rules:
      - Searching and noticing with the keen sense are rolled at {rank}. Keen hearing also replaces Intuition for initiative.
      - Anything that assails the sense, such as glare, noise or gas, gains +1CS.
    variant_label: Sense
    variants:
      - {name: Sight}
      - {name: Hearing, initiative: true}
      - {name: Smell}
      - {name: Taste}
      - {name: Touch}
      - {name: All five, initiative: true}
  - name: Infravision
    class: Senses
    roll: 3
    summary: Sees five areas in the dark. Unnatural darkness that outranks it still blinds.
    epithets: [Pitviper, Infrared, Afterglow]
    rules:
      - Darkness stronger than {rank} cuts sight to 2 feet.
    ranged: true
    range: 5 areas
  - name: Computer Links
    class: Senses
    roll: 4
    summary: Talks to computers and reads their data, most often through an implant.
    epithets: [Modem, Uplink, Daemon]
    rules:
      - Needs a connection, and a roll only to break into an unfamiliar system.
      - Mindless robots count as computers, and can be given new orders.
    against: Reason
    user_rolls: true
  - name: Emotion Detection
    class: Senses
    roll: 5
    summary: Tells what someone is feeling, though not why.
    epithets: [Polygraph, Tell, Moodring]
    rules:
      - Intuition counts only if the subject hides the feeling; otherwise a green FEAT will do. The judge makes an inhuman mind harder.
    against: Intuition
    user_rolls: true
    ranged: true
  - name: Energy Detection
    class: Senses
    roll: 6
    summary: Tells what kind of energy is present, and follows its trail.
    epithets: [Dowser, Gauge, Needle]
    rules:
      - Roll at {rank} to name an energy, and once an hour to stay on its trail. Green will do unless the judge calls the trail a hard one.
    ranged: true
  - name: Magnetic Detection
    class: Senses
    roll: 7
    summary: Feels magnetic fields, like a living compass.
    epithets: [Compass, Needle, Homer]
    rules:
      - Roll at {rank} to take a bearing, or to locate a strong magnet or a mass of iron.
    ranged: true
  - name: Psionic Detection
    class: Senses
    roll: 8
    summary: Notices mental powers in use nearby.
    epithets: [Tripwire, Antenna, Bellwether]
    rules:
      - Roll at {rank} on each turn that one is used in range. Green succeeds if the user is watching for it; otherwise it takes yellow.
      - Finds inborn powers and machines alike, but never magic.
    ranged: true
  - name: Astral Detection
    class: Senses
    roll: 9
    summary: Sees ghosts and astral travelers that are hidden from everyone else.
    epithets: [Medium, Ghostlight, Seance]
    rules:
      - Knowing that an astral form is near needs no roll. Seeing it well enough to know it again takes a FEAT at {rank}.
    ranged: true
  - name: Tracking Ability
    class: Senses
    roll: 10
    summary: Follows a trail that others would miss.
    epithets: [Tracker, Pathfinder, Trapper, Spoor]
    rules:
      - One FEAT at {rank} picks up the trail. Roll again only where something could hide it, and then yellow or red may be needed.
  - name: Cosmic Awareness
    class: Senses
    slots: 2
    summary: Senses the presence of mighty beings, and the weak point of a foe.
    epithets: [Zodiac, Firmament, Zenith]
    rules:
      - Needs no roll to notice any being within 10 miles that has an ability of Class 1000 or more.
      - A FEAT at {rank} finds the flaw in one foe or structure, for +1CS on rolls against it.
  - name: Combat Sense
    class: Senses
    slots: 2
    min_rank: {ability: intuition}
    summary: Reads a fight before it happens, and stands in for abilities in defense and against surprise.
    epithets: [Tactician, Reflex, Hackles]
    rules:
      - Any roll to avoid surprise, block, dodge or escape a hold can be made at {rank}.
    rolled_for: [surprise, blocking, dodging, escaping]
  - name: Magic Detection
    class: Senses
    summary: Senses magic at work. A better color reveals the caster and the kind of magic.
    epithets: [Witchfinder, Augur, Omen]
    rules:
      - Roll at {rank} each turn that magic is near. Green tells that it is there, yellow who is involved, and red what sort it is.
      - The judge may give a penalty against concealed magic.
    ranged: true
  - name: Mutant Detection
    class: Senses
    summary: Senses which people nearby are mutants.
    epithets: [Spotter, Helix, Dowser]
    rules:
      - Works only while the user is deliberately searching.
    ranged: true
