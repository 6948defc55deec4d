# What an attack can be, for resistances. Whatever resists a kind also resists those within it.
damage_kinds:
  - {name: physical, armor: physical}
  - {name: blunt, within: physical, actions: [blunt, throwing-blunt, charging, grappling]}
  - {name: edged, within: physical, actions: [edged, throwing-edged]}
  - {name: shooting, within: physical, aliases: [bullets], actions: [shooting]}
  - {name: force, within: physical, aliases: [kinetic], actions: [force]}
  - {name: energy, armor: energy, actions: [energy]}
  - {name: fire, within: energy, aliases: [heat, flame]}
  - {name: cold, within: energy, aliases: [ice]}
  - {name: electricity, within: energy, aliases: [electrical, lightning]}
  - {name: light, within: energy, aliases: [lasers]}
  - {name: magnetism, within: energy}
  - {name: plasma, within: energy}
  - {name: radiation, within: energy}
  - {name: sound, within: energy, aliases: [sonic, sonics]}
  - {name: vibration, within: energy}
  - {name: darkforce, within: energy}
  - {name: gravity}
  - {name: corrosion, aliases: [corrosives, acid]}
  - {name: toxins, aliases: [toxin, poison, poisons]}
  - {name: disease}
  - {name: emotion}
  - {name: mental, aliases: [psionic, psionics, mental probes]}
  - {name: magic, aliases: [magical, spells], spells: true}
  - {name: vampirism, aliases: [draining]}
  - {name: power manipulation}

# What a power can do to a target besides damage.
conditions:
  - {name: unconscious, summary: Out cold., helpless: true}
  - {name: asleep, summary: Sleeps until the time is up or someone wakes them., helpless: true}
  - {name: stunned, summary: Awake but unable to act., helpless: true}
  - {name: paralyzed, summary: Aware but unable to move., helpless: true}
  - {name: entranced, summary: Lost in a trance or a vision., helpless: true}
  - {name: transformed, summary: Turned into something else.}
  - {name: banished, summary: Sent out of the fight., helpless: true}
  - {name: entangled, summary: Held fast until they break free., helpless: true, bonds: true}
  - {name: pinned, summary: Cannot move from the spot., immobile: true}
  - {name: controlled, summary: Acts as the user directs.}
  - {name: swayed, summary: Feels or believes what the user wants.}
  - {name: blinded, summary: Cannot see.}
  - {name: deafened, summary: Cannot hear.}
  - {name: confused, summary: Cannot trust their senses or their memory.}
  - {name: sickened, summary: Ill or poisoned.}
  - {name: weakened, summary: Has lost ranks of an ability or a power.}
  - {name: powerless, summary: Cannot use their powers., powerless: true}
