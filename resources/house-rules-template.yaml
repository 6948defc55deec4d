# House rules for FASERIP Builder. State only what differs; the rest comes from the rule
# set that these extend. The forms on the House rules page write here too, and keep your
# comments. To use an example below, take the "# " off its lines, and give no heading twice.
format: 1
id: %q
name: %q
extends: %q
summary: Our table's own rules.

## Change a cost.
# creation:
#   reroll_cost: 50
#   drawback_worth: 100

## Add an origin. With no "roll", it can be picked but not rolled. To give it die numbers,
## take them from another origin in the same list, so that no two overlap.
## Streamlined has no columns: leave that line out there.
# origins:
#   - name: Revenant
#     column: 1
#     summary: Came back from the dead with unfinished business.
#     effects:
#       - shift: {abilities: [endurance], by: 1}
#       - raise: {count: 1}
#       - note: Does not need to breathe.

## Take a power away, and give its die numbers to a new one. Numbers that nothing
## takes over are rolled again. These names are from Eight Origins and Ultimate Powers.
# powers:
#   - {name: Time Travel, remove: true}
#   - name: Shadow Step
#     class: Travel
#     roll: 79-80
#     summary: Steps into one shadow and out of another.
#     moves: teleport

## Add a weapon.
# equipment:
#   - name: Harpoon Gun
#     attack: shooting
#     damage: Excellent
#     range: 2
#     tags: [starting]
