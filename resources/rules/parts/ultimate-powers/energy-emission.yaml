powers:
  - name: Cold Generation
    class: Energy Emission
    roll: 01-10
    summary: Projects a killing chill that freezes water, numbs foes and makes metal brittle.
    attack: energy
    ranged: true
    resists: cold
    epithets: [Frostbite, Sleet, Coldsnap, Tundra]
  - name: Electrical Generation
    class: Energy Emission
    roll: 11-20
    summary: Throws lightning, shocks by touch and can power machines.
    attack: energy
    ranged: true
    resists: electricity
    epithets: [Volt, Arc, Spark, Dynamo]
  - name: Energy Doppelganger
    class: Energy Emission
    roll: 21-22
    summary: Sends out a double made of energy, which scouts and fights while the body waits.
    attack: energy
    ranged: true
    epithets: [Afterimage, Proxy, Fetch]
  - name: Fire Generation
    class: Energy Emission
    roll: 23-34
    summary: Hurls flame that burns foes and sets their surroundings alight.
    attack: energy
    ranged: true
    epithets: [Ember, Cinder, Pyre, Scorch]
  - name: Hard Radiation
    class: Energy Emission
    roll: 35-37
    summary: Emits X-rays or gamma rays that burn, sicken and pass through light cover.
    attack: energy
    ranged: true
    epithets: [Fallout, Gamma, Meltdown, Radium]
  - name: Heat
    class: Energy Emission
    roll: 38-42
    summary: Radiates flameless heat that wilts foes, boils water and softens steel.
    attack: energy
    ranged: true
    epithets: [Furnace, Swelter, Sirocco, Smelter]
  - name: Kinetic Bolt
    class: Energy Emission
    roll: 43-52
    summary: Fires a bolt of pure impact that hits like a battering ram.
    attack: force
    ranged: true
    epithets: [Piledriver, Recoil, Wallop, Salvo]
  - name: Light Emission
    class: Energy Emission
    roll: 53-62
    summary: Shines with anything from a lamp's glow to a blinding flash or a cutting laser.
    attack: energy
    ranged: true
    epithets: [Flare, Strobe, Daybreak, Limelight]
  - name: Magnetism
    class: Energy Emission
    roll: 63-72
    summary: Puts out a magnetic field that drags or repels iron and steel, and wipes electronics.
    attack: force
    ranged: true
    epithets: [Magnet, Northpole, Solenoid]
  - name: Plasma Generation
    class: Energy Emission
    roll: 73-75
    summary: Fires charged gas that batters its target, with lesser side effects such as heat or radiation.
    attack: force
    ranged: true
    epithets: [Sunforge, Flashpoint, Helios]
  - name: Radiowave Generation
    class: Energy Emission
    roll: 76-78
    summary: Broadcasts signals and scrambles electronics. Its microwaves cook a living target at two ranks lower.
    ranged: true
    against: electronics
    epithets: [Airwave, Signal, Megahertz]
  - name: Shadowcasting
    class: Energy Emission
    roll: 79-83
    summary: Pours out darkness that blinds everyone in it and smothers light and other radiation.
    against: light and sight
    ranged: true
    epithets: [Dusk, Inkwell, Curfew, Soot]
  - name: Sonic Generation
    class: Energy Emission
    roll: 84-93
    summary: Lets out a blast of sound that batters, deafens and shatters glass.
    attack: force
    ranged: true
    epithets: [Decibel, Klaxon, Clarion, Thunderclap]
  - name: Vibration
    class: Energy Emission
    roll: 94-00
    summary: Sends shock waves through air or ground that knock foes down and crack walls.
    attack: force
    ranged: true
    epithets: [Tremor, Rumble, Aftershock, Shudder]
