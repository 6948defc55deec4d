rank_tables:
  - name: intelligence boost
    summary: The columns that a burst of Hyper-Intelligence adds.
    rows:
      - {rank: Feeble, value: "+1CS"}
      - {rank: Poor, value: "+2CS"}
      - {rank: Typical, value: "+3CS"}
      - {rank: Good, value: "+4CS"}
      - {rank: Excellent, value: "+5CS"}
      - {rank: Remarkable, value: "+6CS"}
      - {rank: Incredible, value: "+7CS"}
      - {rank: Amazing, value: "+8CS"}
      - {rank: Monstrous, value: "+9CS"}
      - {rank: Unearthly, value: "+10CS"}
      - {rank: Shift X, value: "+11CS"}
      - {rank: Shift Y, value: "+12CS"}
      - {rank: Shift Z, value: "+13CS"}
      - {rank: Class 1000, value: "+14CS"}
      - {rank: Class 3000, value: "+15CS"}
      - {rank: Class 5000, value: "+16CS"}
powers:
  - name: Clairaudience
    class: Mental Enhancement
    roll: 01-04
    summary: Hears what is said at a distant spot, whatever lies between.
    rules:
      - "A vacuum is no obstacle. The user is deaf to nearby sounds meanwhile. Changing the volume is a power FEAT: green down, yellow up."
      - Psionic and sonic attacks at the far spot reach the user too. Someone there with this power notices on a red FEAT.
    ranged: true
    range: "{range E}"
    bonuses: [{shift: -1, when: to resist psionic and sonic attacks while listening}]
    links: {optional: [Hyper-Hearing, Clairvoyance, Remote Sensing], nemesis: [Force Field vs. Mental]}
    epithets: [Wiretap, Rumor, Hearsay]
  - name: Clairvoyance
    class: Mental Enhancement
    roll: 05-08
    summary: Sees what is happening at a distant spot, whatever lies between.
    rules:
      - Other powers can be aimed by it. The user is blind to nearby things meanwhile. A loved one's crisis may set it off unasked.
      - Psionic and light attacks at the far spot reach the user too. Someone there with this power notices on a red FEAT.
    ranged: true
    range: "{range E}"
    bonuses: [{shift: -1, when: to resist psionic and light attacks while watching}]
    links: {optional: [Clairaudience, Remote Sensing], nemesis: [Force Field vs. Mental]}
    epithets: [Scryer, Seer, Vista]
  - name: Communicate with Animals
    class: Mental Enhancement
    roll: 09-11
    summary: Holds conversations with beasts, of this world or any other.
    rules:
      - "Power FEAT: green for mammals, yellow for birds and reptiles, red for the rest. The judge shifts these for a user who is not human."
      - The two must be near enough to sense each other. It gives no control, and does not work on intelligent beings.
    links:
      optional: [Linguistics, Communicate with Cybernetics, Communicate with Non-Living, Communicate with Plants]
      nemesis: [Neural Manipulation]
    epithets: [Whisperer, Drover, Falconer]
  - name: Communicate with Cybernetics
    class: Mental Enhancement
    roll: 12
    summary: Talks mind to machine with computers and anything else that runs a program.
    rules:
      - "Power FEAT: green for a computer, yellow for a gadget with one chip, red for a purely mechanical program."
      - Needs no keyboard or code. A simple machine has only simple things to tell.
    ranged: true
    links: {optional: [Linguistics], nemesis: [Neural Manipulation]}
    epithets: [Modem, Uplink, Daemon]
  - name: Communicate with Non-Living
    class: Mental Enhancement
    roll: 13
    summary: Asks objects and places what has happened to them, and gets answers.
    rules:
      - An object answers aloud, with a personality of its own, about what it has been through. A weapon cannot name its victims.
      - A corpse answers as its owner would have, though the spirit takes no part. Working machines and the living are beyond it.
    links: {optional: [Communicate with Cybernetics], nemesis: [Neural Manipulation]}
    epithets: [Curator, Relic, Antiquary]
  - name: Communicate with Plants
    class: Mental Enhancement
    roll: 14-15
    summary: Learns from plants what has touched them or passed them by.
    rules:
      - "Power FEAT: green for a tree or a whole woodland, yellow for bushes and vines, red for simple plants and fungi."
      - With Hyper-Hearing it reaches microbes, and with Sensory Link it shares what a plant feels.
    links:
      optional: [Communicate with Animals, Communicate with Non-Living, Plant Control, Plant Growth]
      nemesis: [Neural Manipulation]
    epithets: [Druid, Grapevine, Willow]
  - name: Cosmic Awareness
    class: Mental Enhancement
    roll: 16
    slots: 2
    summary: Senses the state of the universe, to notice great events and find a foe's weak point.
    rules:
      - "Power FEAT: green for a plain fact or anyone's place on the planet, yellow for an intricate one or within the star system, red for a secret."
      - Within 10 miles, nothing of Class 1000 or more can hide from it, and no roll is needed.
      - Safe uses a day are 5, or a tenth of the rank number if more. Each further one takes a secret Reason FEAT, and failure brings a spell of madness.
    bonuses: [{shift: 1, when: on every attack, actions: [blunt, edged, shooting, throwing-edged, throwing-blunt, energy, force, grappling, grabbing, charging]}]
    links: {optional: [Hyper-Intelligence], nemesis: [Emotion Control]}
    epithets: [Zodiac, Firmament, Zenith]
  - name: Danger Sense
    class: Mental Enhancement
    roll: 17-22
    min_rank: {ability: intuition}
    summary: Feels a threat before it strikes, in time to avoid surprise and to defend.
    rules:
      - The warning comes up to {number|second} ahead, which counts as {number /6|turn}.
    rolled_for: [surprise, blocking, dodging, escaping]
    bonuses: [{shift: -1, when: to resist emotion attacks}]
    links: {nemesis: [Emotion Control]}
    variant_label: Control
    variants:
      - name: Always on
        summary: Warns whether or not the user is paying heed.
      - name: At will
        summary: Warns only while the user keeps it going.
        rank_shift: 1
    epithets: [Hackles, Canary, Forewarning]
  - name: Dreamtravel
    class: Mental Enhancement
    roll: 23
    summary: Walks into a sleeper's dreams, to watch, talk or fight there.
    rules:
      - Costs 1CS for each 10 feet past its range.
      - In the dream, Fighting, Agility, Strength, Endurance and all powers are {rank}. The user cannot reshape it, and wounds or death there are real.
    range: 10 feet
    ranged: true
    links: {optional: [Telepathy]}
    variant_label: Body
    variants:
      - name: Body stays
        summary: The body lies where it was.
      - name: Body vanishes
        summary: The body goes too, and is lost if the user is trapped or killed in the dream.
        rank_shift: 1
    epithets: [Reverie, Sleepwalker, Nocturne]
  - name: Empathy
    class: Mental Enhancement
    roll: 24-26
    summary: Reads what others feel, though not what they think.
    rules:
      - Reads moods for as long as the user concentrates, with hints of the target's health and whereabouts. Each further target is -1CS range.
      - "Sends a feeling, without imposing it, on a power FEAT: green to a known person and place, yellow if the place is unknown, red to everyone."
    ranged: true
    range: "{range B}"
    links:
      optional: [Clairvoyance, Emotion Control]
      nemesis: [Mental Invisibility, Force Field vs. Mental, "Resist: Mental"]
    epithets: [Kindred, Solace, Confidant]
  - name: Free Spirit
    class: Mental Enhancement
    roll: 27
    slots: 2
    summary: The soul roams free of the body with its mental powers, and can live on after the body dies.
    rules:
      - The spirit keeps its Health, mental abilities, talents and mental powers. Outliving the body takes a red power FEAT at the moment of death.
      - It can then lodge in other people, sharing thoughts and lending them its bodily powers, but never controlling them.
    links: {nemesis: [Summoning, Spirit Storage]}
    variant_label: Body while away
    variants:
      - name: Body awake
        roll: 01-50
        summary: The body keeps enough mind to carry on.
      - name: Body in a coma
        roll: 51-00
        summary: The body lies senseless until the spirit is back.
    epithets: [Revenant, Haunt, Eidolon]
  - name: Hallucinations
    class: Mental Enhancement
    roll: 28-31
    slots: 2
    summary: Plants false sights and sounds in a target's mind. Bystanders and cameras notice nothing.
    rules:
      - Lasts while the user concentrates, who can use one other power meanwhile. Targets must be in sight, and each after the first is -1CS range.
      - A target gets the Intuition FEAT only after suspecting a trick. The harm is never real, but an imagined death is a faint of 1-20 turns.
    damage_kind: mental
    against: Intuition
    causes: confused
    ranged: true
    epithets: [Delirium, Bedlam, Absinthe]
  - name: Hyper-Intelligence
    class: Mental Enhancement
    roll: 32-40
    summary: Thinks and learns at superhuman speed, which raises Reason or Intuition.
    rules:
      - A user who limits it to one field at creation, such as chemistry, has it at +1CS.
    links: {optional: [Hyper-Invention, Total Memory], nemesis: [Mind Drain]}
    variant_label: Form
    variants:
      - name: Permanent
        summary: The rank number is added to Reason or Intuition for good.
        raises: [{abilities: [reason, intuition], by: number}]
      - name: Bursts of Reason
        summary: Reason soars for minutes at a time.
        rules:
          - Reason is {intelligence boost} for {number of reason|minute}. Each further burst that day is -1CS in length.
      - name: Bursts of Intuition
        summary: Intuition soars for minutes at a time.
        rules:
          - Intuition is {intelligence boost} for {number of intuition|minute}. Each further burst that day is -1CS in length.
    epithets: [Savant, Polymath, Cortex]
  - name: Hyper-Invention
    class: Mental Enhancement
    roll: 41-47
    summary: Masters any technology, and designs, builds and repairs devices far ahead of their time.
    rules:
      - Learning a technology is a power FEAT against Excellent if modern, Remarkable if advanced, Incredible to Unearthly if alien or future.
      - "The color needed goes by the source: green for a teacher or textbook, yellow for a manual or working sample, red for a wreck."
      - Building takes a power FEAT against the same rank, and costs -2CS Resources. A device that needed red works, but is unreliable.
    links:
      optional: [Weapons Tinkering, Machine Animation, Molding, Artifact Creation, Mechanical Creation]
      nemesis: [Mental Duplication, Mind Drain]
    variant_label: Field
    variants:
      - name: Any field
        summary: Works with every kind of technology.
      - name: One field
        summary: Works in one chosen field, such as robotics.
        rank_shift: 1
    epithets: [Eureka, Patent, Prototype]
  - name: Incarnation Awareness
    class: Mental Enhancement
    roll: 48
    summary: Remembers past lives and can ask those former selves for advice.
    rules:
      - Reaches the last {number|life|lives}, each at any time while it was alive. Future selves can call but cannot be called.
      - A favor from a past self pays off today on a power FEAT against Feeble, +1CS for each full century between.
    links: {optional: [Time Travel, Free Spirit]}
    epithets: [Ancestor, Heirloom, Palimpsest]
  - name: Iron Will
    class: Mental Enhancement
    roll: 49-58
    summary: Fights on through any injury by sheer grit, and pays for it afterward.
    rules:
      - Any FEAT to resist an attack can be rolled on {rank}.
      - Stores up to {number|point} of damage with no effect; any more gets through. Emptying the store, which healing requires, costs half of it in Health.
    epithets: [Resolve, Diehard, Grit]
  - name: Linguistics
    class: Mental Enhancement
    roll: 59-65
    summary: Picks up any language after hearing or reading a little of it.
    rules:
      - "Keeps {number|language}. Learning one is a power FEAT, tried hourly: green with lessons, yellow with only speakers or samples, red with scraps."
      - The intensity is Poor if modern, Good if ancient, Incredible if animal, and for aliens Remarkable if humanoid or else Amazing.
      - Has {rank} resistance to Hypnotic Voice and other control by sound.
    links: {optional: [Hyper-Intelligence], nemesis: [Mind Drain]}
    epithets: [Babel, Rosetta, Polyglot]
  - name: Mental Duplication
    class: Mental Enhancement
    roll: 66
    summary: Copies a target's whole mind into the character's own, to consult its memories and foresee its plans.
    rules:
      - "Any mind can be copied, unharmed. A power FEAT adds to its personality: green full memories, yellow talents too, red mental powers too."
      - A copy lasts {number of psyche|minute}. Each further copy held is -1CS to the time of all.
      - A user who fails a Reason FEAT at creation copies by touch alone, and cannot help it.
    damage_kind: mental
    ranged: true
    links: {optional: [Mind Drain, Duplication], nemesis: [Mind Blast]}
    variant_label: Form
    variants:
      - name: Detachment
        roll: 01-40
        summary: The copy is a separate voice with a will of its own.
        rules:
          - Forcing its help is a Psyche FEAT against its Psyche. When copied or forced, it can seize the body on a -3CS Psyche FEAT against the user's.
      - name: Merge
        roll: 41-70
        summary: The two minds blend into one.
        rules:
          - The two Psyche numbers add up, and each sways the blend by its share.
      - name: Transformation
        roll: 71-00
        summary: The copy takes over until it fades.
        rules:
          - Its Reason, Intuition and mental powers replace the user's. A new copy erases the last.
    epithets: [Understudy, Carbon, Imprint]
  - name: Mental Invisibility
    class: Mental Enhancement
    roll: 67
    summary: Hides the character's mind, so that telepaths and psychic scans find nobody there.
    rules:
      - Foils machines and magic as well as psionics. A searcher who is resisted has no hint that anything is hidden.
      - Each companion who is covered too makes it -1CS.
    resists: mental
    links: {nemesis: [Mental Probe]}
    epithets: [Blank, Nobody, Lacuna]
  - name: Mental Probe
    class: Mental Enhancement
    roll: 68-69
    summary: Digs through a target's memories for a particular fact.
    rules:
      - It answers a question and cannot browse. A target who resists is safe from the user for 24 hours.
      - "Resisting is a strain: the target rolls Psyche again, and on a failure is -1CS Psyche for those 24 hours."
      - Power FEATs also analyze a psychic trace or event, a little more with each.
    damage_kind: mental
    against: Psyche
    ranged: true
    links: {optional: [Telepathy, Sensory Link], nemesis: [Mental Invisibility]}
    variant_label: Reach
    variants:
      - name: At range
        summary: Probes from a distance.
      - name: By touch
        summary: Probes only a target who is touched.
        range: touch
        rank_shift: 1
    epithets: [Inquisitor, Delver, Confessor]
  - name: Mind Blast
    class: Mental Enhancement
    roll: 70-72
    summary: Hurls a psychic bolt that wounds the nerves and knocks its target out.
    rules:
      - Mental defenses meet it first. The FEAT to resist is on Psyche or any one mental power, and success avoids all harm.
      - Needs a working brain to hurt, which a thinking robot has and a plant or zombie lacks.
    damage: number
    damage_kind: mental
    ignores_armor: true
    against: Psyche
    causes: unconscious
    lasts: d10
    ranged: true
    links: {optional: [Telepathy, Mental Probe], nemesis: [Force Field vs. Mental]}
    epithets: [Migraine, Brainstorm, Mindspike]
  - name: Mind Drain
    class: Mental Enhancement
    roll: 73
    summary: Wears away Reason and Intuition, and can leave a mind blank for life.
    rules:
      - A target who fails loses {number} from both Reason and Intuition, and memory and mental powers blur. The loss heals unless both reach 0.
      - A target who resists is safe from the user for 24 hours, but must pass a second Psyche FEAT or be -1CS Psyche that long.
      - Each further target is -1CS range.
    damage_kind: mental
    against: Psyche
    causes: weakened
    ranged: true
    links:
      optional: [Telepathy, Mental Probe, Mental Duplication, Mind Blast]
      nemesis: [Force Field vs. Mental]
    epithets: [Lethe, Amnesia, Tabula]
  - name: Postcognition
    class: Mental Enhancement
    roll: 74
    summary: Sees the past of a place, person or object by touching it.
    rules:
      - Looks back up to {number|week}, from the subject's point of view.
      - "The judge rolls in secret: white may be false, green gives glimpses, yellow all that the subject knew, red even more."
      - "The familiar is easier: +2CS for the user's own past, and +1CS for that of home, belongings or friends."
    range: touch
    links: {optional: [Telepathy, Time Travel]}
    epithets: [Hindsight, Yesterday, Chronicle]
  - name: Precognition
    class: Mental Enhancement
    roll: 75
    slots: 2
    summary: Glimpses a likely future. The judge decides how much is shown.
    rules:
      - Looks up to {number *2|hour} ahead. Each use after the day's first is a further -1CS.
      - "The judge rolls in secret, with no Karma: white may be false, green gives outlines, yellow the whole scene, red hidden things too."
      - "The personal is easier: +2CS for the user's own peril, and +1CS for home, belongings, friends or archenemies."
      - As a stunt, free of the power's limit, a yellow FEAT before initiative reveals the foes' moves for the turn.
    links: {optional: [Telepathy, Time Travel]}
    variant_label: Limit
    variants:
      - name: Unbidden
        summary: Visions come when the judge says.
      - name: People only
        summary: Shows only what befalls people.
      - name: Touched objects
        summary: Shows only the future of a thing in hand.
      - name: Nearby places
        summary: Shows only the future of a spot within 10 feet.
      - name: Asleep
        summary: Works only in sleep or a trance.
      - name: One emotion
        summary: Needs one chosen state of mind, in the user or in someone foreseen.
      - name: Engulfing
        summary: The vision blots out the user's real surroundings.
      - name: One at a time
        summary: No new vision comes until the time of the last has arrived.
    epithets: [Sibyl, Tomorrow, Portent, Foresight]
  - name: Psionic Vampirism
    class: Mental Enhancement
    roll: 76
    slots: 2
    summary: Feeds on mental energy, draining a victim's mind and mental powers to grow stronger.
    rules:
      - Each turn's FEAT takes {number|point}, split evenly among the victim's Reason, Intuition and mental powers.
      - The user's Strength, Endurance, Psyche and other powers share the points. Each loses 1 an hour; all at 0 is a coma.
      - "A failed FEAT makes that victim immune to the user for good. To stop, roll Psyche: red is a frenzy that empties the victim."
      - Needs a weakness. An emptied victim who rolls red on Psyche gains this power at Feeble.
    damage_kind: psionic vampirism
    against: Psyche
    user_rolls: true
    causes: weakened
    ranged: true
    links: {nemesis: [Psyche two ranks above the power]}
    variant_label: Weaknesses
    variants:
      - {name: One weakness}
      - {name: Two weaknesses, rank_shift: 1}
      - {name: Three weaknesses, rank_shift: 2}
      - {name: Four weaknesses, rank_shift: 3}
    epithets: [Mindleech, Torpor, Stupor]
  - name: Remote Sensing
    class: Mental Enhancement
    roll: 77-78
    summary: Sends one chosen sense other than sight or hearing to a distant spot.
    rules:
      - Nothing sensed this way can poison the user. A green Reason FEAT identifies a substance or a hidden shape.
    ranged: true
    range: "{range E}"
    bonuses: [{shift: -1, when: to resist psionic attacks}]
    links: {optional: [Clairaudience, Clairvoyance], nemesis: [Mental Invisibility]}
    variant_label: Sense
    variants:
      - name: Touch
        summary: Feels shapes that are hidden or out of reach.
      - name: Smell
        summary: Catches far scents.
      - name: Taste
        summary: Samples far substances.
      - name: Balance
        summary: Feels tilt and gravity.
      - name: Temperature
        summary: Feels heat and cold.
      - name: Other sense
        summary: Extends a sense that the user's kind has and humans lack.
    epithets: [Feeler, Tendril, Outreach]
  - name: Sensory Link
    class: Mental Enhancement
    roll: 79
    summary: Sees, hears and feels through the senses of another person or an animal.
    rules:
      - Borrows from one creature at a time, and finds the next by reflex. To replace a missing sense, the donor must be in sight within 1 area.
      - A donor notices only on a red Reason FEAT.
    ranged: true
    bonuses: [{shift: -1, when: to resist psionic attacks on the user or the donor}]
    raises: [{abilities: [fighting], shift: -1}, {abilities: [agility], shift: -1}]
    links: {optional: [Telepathy], nemesis: [Neural Manipulation]}
    epithets: [Passenger, Relay, Stowaway]
  - name: Serial Immortality
    class: Mental Enhancement
    roll: 80
    slots: 2
    summary: After dying, comes back in a new body with memories intact.
    rules:
      - Each death costs all Karma. Powers that came from an outside source must be won again.
      - Exorcism or a like power of {rank +2CS} or better can drive the user from a body.
    links: {nemesis: [Exorcism]}
    variant_label: Rebirth
    variants:
      - name: Newborn
        roll: 01-20
        summary: Is born again as an infant.
        rules:
          - Grows up {number} times as fast. Mental powers return at once, and bodily ones with age.
      - name: Premade
        roll: 21-40
        summary: Wakes in a spare clone or android, with every power.
        rules:
          - Each spare has a Remarkable cost, and needs an Amazing lab and Remarkable Reason (Amazing if untaught). With none ready, the spirit waits.
      - name: Reanimation
        roll: 41-60
        summary: Revives the nearest fresh corpse, and gains its inborn powers.
        rules:
          - Is alive within a day, with mental powers. The wait for bodily ones is 100 days, but the power cuts {number|day} off it.
      - name: Spontaneous Creation
        roll: 61-80
        summary: Builds a copy of the old body out of loose matter.
        rules:
          - The wait for the body is 100 days, but the power cuts {number|day} off it.
      - name: Parasite
        roll: 81-00
        summary: Takes over someone living.
        rules:
          - "Needs a power FEAT against the host's Psyche. Pick the fate of all hosts: captive, absorbed, asleep, erased or cast out."
    epithets: [Perennial, Sequel, Ninelives]
  - name: Speechthrowing
    class: Mental Enhancement
    roll: 81
    summary: Talks to people miles away or behind walls, as if standing beside them.
    rules:
      - Without a way to sense the spot, the user picks only a direction. Distance adds no delay, and nothing blocks it but a psionic shield.
      - The user's sonic powers can share this range.
    ranged: true
    range: "{range E}"
    links:
      bonus: [Clairaudience]
      optional: [Clairvoyance, Vocal Control, Hyper-Hearing, Sensory Link]
      nemesis: [Force Field vs. Mental]
    epithets: [Ventriloquist, Heckler, Prompter]
  - name: Telekinesis
    class: Mental Enhancement
    roll: 82-85
    summary: Lifts, holds and throws things by thought, with its rank as Strength.
    rules:
      - Has {rank} Strength, and lifts up to {lift}, though seldom the user's own body.
      - Several tasks at once share that strength, and each after the first is -1CS range. Juggling many may take an Agility FEAT.
    attack: force
    ranged: true
    modes:
      - {name: Hold, attack: grappling, rolled_on: rank, ranged: true}
    links:
      optional: [Matter Animation, Molding, Clairvoyance, Remote Sensing, Levitation, True Flight]
      nemesis: [Force Field vs. Mental, Gravity Manipulation]
    epithets: [Poltergeist, Lever, Mindhand]
  - name: Telelocation
    class: Mental Enhancement
    roll: 86
    summary: Senses where a chosen person or thing is, with no trail to follow.
    rules:
      - "Power FEAT: green while holding something of the quarry's, yellow if they have met, red from a good description alone."
      - Hiding does not help; only what dampens psionics does.
    ranged: true
    range: "{range D}"
    links: {optional: [Clairvoyance, Extradimensional Detection], nemesis: [Mental Invisibility]}
    epithets: [Locator, Lodestar, Pinpoint]
  - name: Telepathy
    class: Mental Enhancement
    roll: 87-96
    summary: Reads surface thoughts and speaks mind to mind. An unwilling target resists.
    rules:
      - "Power FEAT by the target's Psyche: none if below {rank}, yellow if equal, hopeless if higher. Mental powers or shields make it red."
      - The willing need no roll. From Class 1000, or with Extradimensional Detection, it crosses dimensions.
    damage_kind: mental
    against: Psyche
    user_rolls: true
    ranged: true
    range: "{range D}"
    links:
      optional: [Empathy, Hallucinations, Mental Invisibility, Mental Probe, Mind Blast, Mind Drain, Sensory Link, Psionic Detection]
      nemesis: ["Resist: Mental"]
    variant_label: Scope
    variants:
      - name: Two-way
        summary: Sends and receives both words and images.
      - name: Sends only
        summary: Cannot read thoughts.
        rank_shift: 1
      - name: Receives only
        summary: Cannot send thoughts.
        rank_shift: 1
      - name: Words only
        summary: Carries no images.
        rank_shift: 1
      - name: Images only
        summary: Carries no words.
        rank_shift: 1
      - name: Psychics only
        summary: Reaches only minds that have psionic powers.
        rank_shift: 1
    epithets: [Whisper, Mindreader, Murmur]
  - name: Total Memory
    class: Mental Enhancement
    roll: 97-00
    summary: Can call back anything ever seen, heard or read, more exactly the higher its rank.
    rules:
      - "Recall is {number}% accurate (100% at most). Power FEAT: green for events lived, yellow for things studied, red for things barely noticed."
      - A Reason FEAT shows whether the user once read a given text. The right one stands in for Hyper-Intelligence, Hyper-Invention or Weapons Tinkering.
      - A reminder of an old mental attack brings it back in full, unless a green Psyche FEAT is made.
    links: {optional: [Hyper-Invention, Hyper-Intelligence, Weapons Tinkering], nemesis: [Mind Drain]}
    epithets: [Archive, Ledger, Mnemonic]
