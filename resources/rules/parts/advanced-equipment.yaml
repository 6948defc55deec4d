# The Players' Book's equipment. An item that every rule set lists keeps its shared name, with the book's as an alias.
include:
  - advanced-equipment/weapons
  - advanced-equipment/heavy-weapons
  - advanced-equipment/munitions
  - advanced-equipment/gear
  - exotic-equipment
