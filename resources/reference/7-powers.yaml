chapter: Powers
topics:
  - {catalog: energies, also: magic spells casting wizard}
  - {catalog: powers, also: powers}
