chapter: Powers
topics:
  - {catalog: energies, also: magic spells casting wizard}
  - {catalog: powers, also: powers}
  - {catalog: rank-tables, also: range columns targets radius leap duration}
