chapter: Weapons and equipment
topics:
  - id: weapons
    title: Common weapons
    also: unarmed damage price buying
    text:
      - A bare-handed blow does the attacker's Strength number as damage. A weapon does its own. Hand weapons are rolled on Fighting; anything shot or thrown, on Agility.
      - '{{if .Play.Combat.MaterialDamage}}A hand weapon does at least its listed damage. A stronger wielder does more, up to the lower of Strength and its material. One that strikes something harder than itself may break.{{end}}'
      - '{{if .HasPrices}}An item is bought with a Resource FEAT against its price, which is a rank higher on the black market. Reloading takes a turn.{{end}}'
    tables:
      - {from: weapons, screen: true}
  - {catalog: equipment, also: equipment gear}
