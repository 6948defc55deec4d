powers:
  - name: Control
    class: Power Control
    roll: 01-08
    slots: 2
    summary: "Reaches into others' powers in one chosen way: steering, boosting and weakening, or shutting them off."
    rules:
      - Against a power already let loose, the FEAT is against its rank instead of Psyche. The target may dodge.
      - "Lasts {number|minute}. It grips all of one being's powers, or else one kind of power all around the user (reach: {range -4CS})."
      - Each further form taken at creation is -1CS to all of them.
    damage_kind: power manipulation
    against: Psyche
    user_rolls: true
    ranged: true
    variant_label: Form
    variants:
      - name: Manipulation
        roll: 01-40
        summary: Steers and reshapes powers.
        rules:
          - Green redirects a power, yellow alters its effect, and red turns it into another, harmless one.
      - name: Magnification and Reduction
        roll: 41-70
        summary: Strengthens or weakens the powers of others.
        rules:
          - Adds {number} to a rank number or takes as much away, but never the user's own.
      - name: Negation
        roll: 71-00
        summary: Shuts powers off and undoes their work.
        rules:
          - The victim is left an ordinary member of their kind, which can kill one who lives by a power.
        causes: powerless
        lasts: number *10
    epithets: [Rheostat, Governor, Veto]
  - name: Creation
    class: Power Control
    roll: 09-12
    summary: Gives other people brand-new powers, for days or for good.
    rules:
      - Has a list of {number|power}, agreed with the judge, that includes the user's own. Each gift starts at {rank -3CS}.
      - "A Reason FEAT sets how long it lasts: green {number of reason|day}, yellow {number of reason *10|day}, red forever."
    ranged: true
    links: {nemesis: [Control (Negation)]}
    epithets: [Kingmaker, Benefactor, Muse]
  - name: Domination
    class: Power Control
    roll: 13-18
    slots: 2
    summary: Takes over another's powers and decides how they are used. The victim's mind stays free.
    rules:
      - Needs no roll on the willing, and lasts while the user concentrates.
      - Every 10 turns the victim can break free with a Psyche FEAT against {rank}. Each further victim is -1CS. People without powers are immune.
    damage_kind: mental
    against: Psyche
    user_rolls: true
    causes: controlled
    ranged: true
    links: {optional: [Mind Control, Magic Domination], nemesis: [a raised Psyche]}
    epithets: [Hijack, Regent, Reins]
  - name: Duplication
    class: Power Control
    roll: 19-23
    summary: Copies a power that the character has met, one at a time and at this rank. Its owner keeps it.
    rules:
      - Storing a power that is used within 10 feet takes 3 turns and a green FEAT. There is room for {number}; after that a new one replaces an old one.
      - One copy works at a time, at {rank}, while the user concentrates. Switching takes 3 turns.
      - The first stored are those rolled before this one, or else one rolled for the purpose. A stunt copies talents.
    replaces_others: true
    links: {nemesis: [Mind Drain]}
    epithets: [Copycat, Ditto, Facsimile]
  - name: Energy Source
    class: Power Control
    roll: 24-37
    summary: The other powers run on one outside source, such as sunlight or a gem, and run dry if cut off from it.
    was: ["The other powers run on one outside source, such as sunlight or a gem, and fade without a recharge."]
    rules:
      - Player and judge settle what the source is, and whether it is carried, visited or tapped from afar.
      - Cut off, the user has a reserve of {number of psyche|point}, and each use of a power spends its rank number.
    extra_rolls: 1
    epithets: [Conduit, Reactor, Socket]
  - name: Energy Source Creation
    class: Power Control
    roll: 38-39
    slots: 2
    summary: Makes objects charged with power, which fuel or grant powers for whoever holds them.
    rules:
      - Fills a mindless object with powers whose rank numbers total up to {number}. They may be a partner's, but never this one.
      - Each 10 feet away from it is -1CS to what is stored. The maker sets how it is triggered, and the charge keeps until spent.
    range: touch
    epithets: [Powerhouse, Generator, Keystone]
  - name: Focus
    class: Power Control
    roll: 40-49
    summary: Stakes everything on one tremendous effort, and is left nearly helpless.
    rules:
      - For one burst, a chosen ability or power has the sum of the rank numbers of all the user's abilities and powers.
      - The price is that every one of them is left at Feeble. They share {number|point} of recovery a turn, evenly.
    extra_rolls: 1
    epithets: [Haymaker, Apex, Finale]
  - name: Gestalt
    class: Power Control
    roll: 50-55
    summary: Joins powers with a partner's to make a new one that neither has alone.
    rules:
      - The partner is another player's character, chosen at creation. The shared power is rolled at random, and works at {rank} only when both join in.
    imitates: true
    epithets: [Tandem, Chorus, Synergy]
  - name: Nemesis
    class: Power Control
    roll: 56-60
    summary: Replaces all other powers. Studies a foe, then grows whichever power will best defeat that foe.
    rules:
      - Reading a foe within 10 feet (100 if no one else nearby has powers) takes 1 turn, and growing the answer 2 more. Changing foes adds 7 turns.
      - The answer is an opposing power, or the foe's own at +1CS, up to {rank}. It can never be power negation.
      - It meets one foe at a time, and has no answer to people without powers.
    bonuses: [{abilities: [fighting], shift: -2, when: against foes without powers, actions: [blunt, edged, evading]}]
    replaces_others: true
    epithets: [Foil, Antidote, Checkmate]
  - name: Power Transferral
    class: Power Control
    roll: 61-64
    summary: Hands the character's own powers to someone else, and goes without them meanwhile.
    rules:
      - Hands over one power a turn, whole or in part, but never this one. Several receivers split the ranks. Each 10 feet apart is -1CS to both sides.
      - "A Reason FEAT sets how long it lasts: green {number of reason *10|minute}, yellow {number of reason *50 /3|hour}, red forever."
    damage_kind: power manipulation
    range: touch
    links: {optional: [Mind Transferral, Magic Transferral], nemesis: [Force Field vs. Power Manipulation]}
    epithets: [Donor, Lender, Baton]
  - name: Power Vampirism
    class: Power Control
    roll: 65-73
    slots: 2
    summary: Drains a victim's powers to feed the character's own strength.
    rules:
      - Each turn's FEAT takes {number|point}, split evenly among the victim's powers. For an object, roll against its best power.
      - The user's Strength, Endurance, Psyche and other powers share the points. Each loses 1 an hour; all at 0 is a coma.
      - "A failed FEAT makes that victim immune to the user for good. To stop, roll Psyche: red is a frenzy that empties the victim."
      - Needs a weakness. An emptied victim who rolls red on Psyche gains this power at Feeble.
    damage_kind: power vampirism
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
    epithets: [Tithe, Remora, Tick]
  - name: Residual Absorption
    class: Power Control
    roll: 74-83
    summary: Handles the wreckage of a superhuman fight, and comes away with a fighter's power.
    rules:
      - Needs about a loaf's bulk of something that the power struck or passed near, which serves once. The copy works at {rank}.
      - "A Reason FEAT sets how long it lasts: green {number of reason *10|minute}, yellow {number of reason *50 /3|hour}, red forever."
    epithets: [Scavenger, Residue, Ragpicker]
  - name: Selection
    class: Power Control
    roll: 84-96
    summary: "The character's powers take turns: while one is on, the rest are off."
    rules:
      - However many there are, a swap costs 3 turns.
    extra_rolls: 1
    epithets: [Roulette, Carousel, Wildcard]
  - name: Weakness Creation
    class: Power Control
    roll: 97-00
    slots: 2
    summary: Gives a target a new weakness, such as an allergy to iron or to daylight.
    rules:
      - Roll it as for a new character. It has its full effect.
      - "A Reason FEAT sets how long it lasts: green {number of reason|minute}, yellow {number of reason *100|minute}, red {number of reason *50 /3|hour}."
    damage_kind: power manipulation
    against: Psyche
    user_rolls: true
    ranged: true
    epithets: [Achilles, Malady, Mistletoe]
