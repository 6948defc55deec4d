play:
  karma: {per_point: 5, least: 10, lifts_any_die: true}
  shifts:
    - {name: Multiple attackers, remove: true}
