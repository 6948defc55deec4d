# Which of the Advanced Set's powers can draw on each energy of magic.
energies:
  - name: Personal
    powers: [
      Absorption, Astral Detection, Astral Projection, Blending, Body Armor, Combat Sense, Emotion Control, Emotion Detection,
      Empathy, Energy Detection, Enhanced Senses, Flight, Gliding, Healing, Imitation, Infravision, Invisibility, Levitation,
      Lightning Speed, Magic Detection, Magnetic Detection, Mental Probe, Mind Control, Pheromones, Postcognition,
      Protected Senses, Psi-Screen, Psionic Attack, Psionic Detection, Recovery, Resistance to Cold, Resistance to Corrosives,
      Resistance to Disease, Resistance to Electricity, Resistance to Emotion Attacks, Resistance to Fire and Heat,
      Resistance to Radiation, Resistance to Toxins, Shape-Shifting, Swimming, Telepathy, Tracking Ability]
  - name: Universal
    powers: [
      Absorption, Air Control, Animal Communication and Control, Animal Empathy, Animal Transformation - Others,
      Animal Transformation - Self, Animate Drawings, Astral Detection, Blending, Blinding Touch, Body Transformation - Others,
      Body Transformation - Self, Claws, Climbing, Combat Sense, Corrosive Missile, Corrosive Touch, Cosmic Awareness,
      Damage Transfer, Density Manipulation - Others, Density Manipulation - Self, Digging, Earth Control,
      Electrical Manipulation, Elongation, Emotion Control, Emotion Detection, Energy Detection, Energy Generation,
      Energy Reflection, Energy Touch, Enhanced Senses, Ensnaring Missile, Extra Attacks, Extra Body Parts, Fire Control,
      Fire Generation, Flight, Force Field Generation, Gliding, Gravity Manipulation, Growth, Healing, Health-Drain Touch,
      Ice Generation, Image Generation, Imitation, Infravision, Invisibility, Leaping, Light Manipulation, Lightning Speed,
      Magic Detection, Magnetic Detection, Magnetic Manipulation, Mind Control, Nullifier Missile, Paralyzing Touch, Phasing,
      Plasticity, Power Absorption, Precognition, Projectile Missile, Protected Senses, Psi-Screen, Psionic Detection, Recovery,
      Regeneration, Resistance to Cold, Resistance to Electricity, Resistance to Fire and Heat, Resistance to Mental Attacks,
      Resistance to Radiation, Rotting Touch, Shape-Shifting, Shrinking, Slashing Missile, Sound Generation, Sound Manipulation,
      Stunning Missile, Swimming, Telekinesis, Teleportation, Tracking Ability, Transferral, Wall-Crawling, Water Breathing,
      Water Control, Weather Control]
  - name: Dimensional
    powers: [
      Air Control, Animal Communication and Control, Animal Transformation - Self, Animate Drawings, Astral Detection, Blending,
      Body Armor, Body Transformation - Self, Climbing, Corrosive Missile, Cosmic Awareness, Darkforce Generation,
      Darkforce Manipulation, Density Manipulation - Others, Digging, Dimensional Travel, Earth Control, Emotion Control,
      Energy Generation, Enhanced Senses, Ensnaring Missile, Extra Body Parts, Fire Control, Fire Generation, Flight,
      Force Field Generation, Growth, Ice Generation, Image Generation, Immortality, Invulnerability, Leaping, Life Support,
      Light Manipulation, Lightning Speed, Magic Detection, Mind Control, Nullifier Missile, Nullifying Power, Phasing,
      Possession, Postcognition, Precognition, Probability Manipulation, Projectile Missile, Psionic Detection,
      Resistance to Magical Attacks, Shape-Shifting, Shrinking, Slashing Missile, Sound Generation, Stunning Missile, Swimming,
      Telekinesis, Teleportation, Time Control, Tracking Ability, Ultimate Skill, Wall-Crawling, Water Control, Weather Control]
