powers:
  - name: Clairaudience
    class: Mental Enhancement
    roll: 01-04
    summary: Hears what is said at a distant spot, whatever lies between.
    ranged: true
    epithets: [Wiretap, Rumor, Hearsay]
  - name: Clairvoyance
    class: Mental Enhancement
    roll: 05-08
    summary: Sees what is happening at a distant spot, whatever lies between.
    ranged: true
    epithets: [Scryer, Seer, Vista]
  - name: Communicate with Animals
    class: Mental Enhancement
    roll: 09-11
    summary: Talks with animals, and with a good roll persuades them to help.
    epithets: [Whisperer, Drover, Falconer]
  - name: Communicate with Cybernetics
    class: Mental Enhancement
    roll: 12
    summary: Talks mind to machine with computers and robots, to read their data or give them orders.
    ranged: true
    epithets: [Modem, Uplink, Daemon]
  - name: Communicate with Non-Living
    class: Mental Enhancement
    roll: 13
    summary: Asks objects and places what has happened to them, and gets answers.
    epithets: [Curator, Relic, Antiquary]
  - name: Communicate with Plants
    class: Mental Enhancement
    roll: 14-15
    summary: Learns from plants what has touched them or passed them by.
    epithets: [Druid, Grapevine, Willow]
  - name: Cosmic Awareness
    class: Mental Enhancement
    roll: 16
    slots: 2
    summary: Senses the state of the universe, to notice great events and find a foe's weak point.
    epithets: [Zodiac, Firmament, Zenith]
  - name: Danger Sense
    class: Mental Enhancement
    roll: 17-22
    summary: Feels a threat just before it strikes. Can stand in for Intuition, and for other abilities in defense.
    epithets: [Hackles, Canary, Forewarning]
  - name: Dreamtravel
    class: Mental Enhancement
    roll: 23
    summary: Walks into a sleeper's dreams, to watch, talk or fight there.
    against: Psyche
    epithets: [Reverie, Sleepwalker, Nocturne]
  - name: Empathy
    class: Mental Enhancement
    roll: 24-26
    summary: Reads what others feel, though not what they think.
    against: Psyche
    ranged: true
    epithets: [Kindred, Solace, Confidant]
  - name: Free Spirit
    class: Mental Enhancement
    roll: 27
    slots: 2
    summary: The soul roams free of the body with its mental powers, and can live on after the body dies.
    epithets: [Revenant, Haunt, Eidolon]
  - name: Hallucinations
    class: Mental Enhancement
    roll: 28-31
    slots: 2
    summary: Plants false sights and sounds in a target's mind. Bystanders and cameras notice nothing.
    against: Psyche
    ranged: true
    epithets: [Delirium, Bedlam, Absinthe]
  - name: Hyper-Intelligence
    class: Mental Enhancement
    roll: 32-40
    summary: Thinks and learns at superhuman speed, which raises Reason or Intuition.
    epithets: [Savant, Polymath, Cortex]
  - name: Hyper-Invention
    class: Mental Enhancement
    roll: 41-47
    summary: Designs and builds devices far ahead of their time, with its rank in place of Reason.
    epithets: [Eureka, Patent, Prototype]
  - name: Incarnation Awareness
    class: Mental Enhancement
    roll: 48
    summary: Remembers past lives and can ask those former selves for advice.
    epithets: [Ancestor, Heirloom, Palimpsest]
  - name: Iron Will
    class: Mental Enhancement
    roll: 49-58
    summary: Puts off up to its rank number of each hit, and takes half of that later. It also guards the mind.
    resists: mental attacks
    epithets: [Resolve, Diehard, Grit]
  - name: Linguistics
    class: Mental Enhancement
    roll: 59-65
    summary: Picks up any language or code after hearing or reading a little of it.
    epithets: [Babel, Rosetta, Polyglot]
  - name: Mental Duplication
    class: Mental Enhancement
    roll: 66
    summary: Copies a target's whole mind into the character's own, to consult its memories and foresee its plans.
    against: Psyche
    ranged: true
    epithets: [Understudy, Carbon, Imprint]
  - name: Mental Invisibility
    class: Mental Enhancement
    roll: 67
    summary: Hides the character's mind, so that telepaths and psychic scans find nobody there.
    resists: mental probes and attacks
    epithets: [Blank, Nobody, Lacuna]
  - name: Mental Probe
    class: Mental Enhancement
    roll: 68-69
    summary: Digs through a target's memories for a particular fact.
    against: Psyche
    ranged: true
    epithets: [Inquisitor, Delver, Confessor]
  - name: Mind Blast
    class: Mental Enhancement
    roll: 70-72
    summary: Deals its rank number straight to a mind. A target who fails a Psyche FEAT is out for 1 to 10 turns.
    against: Psyche
    ranged: true
    epithets: [Migraine, Brainstorm, Mindspike]
  - name: Mind Drain
    class: Mental Enhancement
    roll: 73
    summary: Wears away a target's Reason and Intuition. If both reach nothing, the loss is for good.
    against: Psyche
    ranged: true
    epithets: [Lethe, Amnesia, Tabula]
  - name: Postcognition
    class: Mental Enhancement
    roll: 74
    summary: Sees the past of a place, person or object by touching it. Older events are harder.
    epithets: [Hindsight, Yesterday, Chronicle]
  - name: Precognition
    class: Mental Enhancement
    roll: 75
    slots: 2
    summary: Glimpses a likely future. The judge decides how much is shown.
    epithets: [Sibyl, Tomorrow, Portent, Foresight]
  - name: Psionic Vampirism
    class: Mental Enhancement
    roll: 76
    slots: 2
    summary: Feeds on mental energy, draining a victim's mind and mental powers to grow stronger.
    against: Psyche
    ranged: true
    epithets: [Mindleech, Torpor, Stupor]
  - name: Remote Sensing
    class: Mental Enhancement
    roll: 77-78
    summary: Smells, tastes or touches things at a distance, as if standing beside them.
    ranged: true
    epithets: [Feeler, Tendril, Outreach]
  - name: Sensory Link
    class: Mental Enhancement
    roll: 79
    summary: Sees and hears through another's senses, or shares the character's own.
    against: Psyche
    ranged: true
    epithets: [Passenger, Relay, Stowaway]
  - name: Serial Immortality
    class: Mental Enhancement
    roll: 80
    slots: 2
    summary: After dying, comes back in a new body with memories intact.
    epithets: [Perennial, Sequel, Ninelives]
  - name: Speechthrowing
    class: Mental Enhancement
    roll: 81
    summary: Makes the character's voice sound at a distant spot, even through walls.
    ranged: true
    epithets: [Ventriloquist, Heckler, Prompter]
  - name: Telekinesis
    class: Mental Enhancement
    roll: 82-85
    summary: Lifts, holds and throws things by thought, with its rank as Strength.
    attack: force
    ranged: true
    epithets: [Poltergeist, Lever, Mindhand]
  - name: Telelocation
    class: Mental Enhancement
    roll: 86
    summary: Finds where a known person is, however far away or well hidden.
    epithets: [Locator, Lodestar, Pinpoint]
  - name: Telepathy
    class: Mental Enhancement
    roll: 87-96
    summary: Reads surface thoughts and speaks mind to mind. An unwilling target resists.
    against: Psyche
    ranged: true
    epithets: [Whisper, Mindreader, Murmur]
  - name: Total Memory
    class: Mental Enhancement
    roll: 97-00
    summary: Recalls exactly everything ever seen, heard or read.
    epithets: [Archive, Ledger, Mnemonic]
