# The Players' Book's magic.
energies:
  - name: Personal
    summary: Silent, and costs 1 Health a turn. An unwilling target must be restrained, and takes red.
    rules: [&extent "Where no limit is given, lasts {spell duration} and reaches {spell area}."]
    text:
      - The caster's own strength feeds the spell, so it needs neither words nor gestures. A green Psyche FEAT casts it on the caster or on someone willing.
      - It can be forced only on someone who is restrained, and that takes a red FEAT.
      - Each turn of use costs 1 Health. A caster who reaches 0 this way faints, and makes no Endurance check.
    least_psyche: Good
    needs_on_foe: red
    health_cost: 1
    stunt_cost: 10
    loss_percent: 200
  - name: Universal
    summary: Needs a word or gesture. If it is resisted, the caster is shaken (-1CS Psyche) for 1-10 turns.
    rules: [*extent, &ceremony "A ceremony of {number|turn} gives +2CS."]
    text:
      - The world around the caster feeds the spell. It takes a word or a gesture, so hands and mouth must be free.
      - A spell that works on a target's mind or body, and not by plain damage, is resisted with a Psyche FEAT whose intensity is the caster's Psyche. If the target succeeds, that Psyche drops a rank for 1-10 turns.
    least_psyche: Good
    psyche_contest: true
    backlash: shaken
    backlash_lasts: d10
    stunt_cost: 10
    loss_percent: 200
  - name: Dimensional
    summary: Needs words and gestures, goes off last in the turn, and takes no Karma. The patron's attitude sets the color.
    rules: [*extent, *ceremony]
    text:
      - A patron in another dimension feeds the spell. Asking takes both words and gestures, and the spell goes off after everything else in the turn.
      - The roll is a Popularity FEAT on the Psyche column, so no Karma can be spent. A patron who is a contact is Friendly and needs green. Others need yellow if Neutral and red if Unfriendly.
      - After a failure, a Friendly patron still grants the spell, at -3CS, and a Neutral one grants nothing. A Hostile one punishes the caster as the judge sees fit. An Unfriendly one does that on 8 to 10 of a d10.
    least_psyche: Good
    failure_shift: -3
    no_karma: true
    acts_last: true
    stunt_cost: 50
    loss_percent: 200

conditions:
  - {name: shaken, summary: Has a rank less of Psyche., psyche_shift: -1}

play:
  advancement: {spell_percent: 50}
  shifts:
    - {name: Neutral patron, group: Patron, energies: [Dimensional], needs: yellow}
    - {name: Unfriendly patron, group: Patron, energies: [Dimensional], needs: red}
    - {name: Hostile patron, group: Patron, energies: [Dimensional], needs: impossible}
    - {name: Spell on a foreign being, spells: true, shift: -1, summary: The target is from another dimension than the caster.}
    - {name: Spell in astral form, spells: true, shift: -1}
    - {name: Spell on a vast target, spells: true, shift: -2, summary: "The spell's target is over 30 feet in size, or fills more than an area."}
    - {name: Spell on home ground, spells: true, shift: 1, summary: The caster or the patron knows the place well.}
    - {name: Spell from an old tome, spells: true, shift: 2, summary: The book must be one that was found in play.}
    - {name: Spell with a ceremony, energies: [Universal, Dimensional], shift: 2, summary: Takes as many turns as the spell's rank number.}
    - {name: Spell on the willing, energies: [Universal, Dimensional], shift: 3, summary: The target wants the spell to work.}

rank_tables:
  - name: spell duration
    summary: How long a spell lasts, where its entry does not say.
    rows:
      - {rank: Shift 0, value: no time}
      - {rank: Feeble, value: 1 turn}
      - {rank: Excellent, value: 1 minute}
      - {rank: Remarkable, value: 1 hour}
      - {rank: Incredible, value: 1 day}
      - {rank: Amazing, value: 1 month}
      - {rank: Monstrous, value: 1 year}
      - {rank: Unearthly, value: forever}
  - name: spell area
    summary: How far a spell reaches, where its entry does not say.
    rows:
      - {rank: Shift 0, value: nothing}
      - {rank: Feeble, value: what is touched}
      - {rank: Good, value: the caster's area}
      - {rank: Excellent, value: 1 area}
      - {rank: Remarkable, value: 2 areas}
      - {rank: Incredible, value: 5 areas}
      - {rank: Amazing, value: 12 areas}
      - {rank: Monstrous, value: 1 square mile}
      - {rank: Unearthly, value: 10 square miles}
      - {rank: Shift X, value: a planet}
      - {rank: Class 1000, value: a dimension}
      - {rank: Class 5000, value: 5 dimensions}
      - {rank: Beyond, value: everything}
