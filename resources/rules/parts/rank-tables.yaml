# What follows from a rank. A row holds from its rank up to the next row.
rank_tables:
  - name: range
    summary: How far a power reaches.
    rows:
      - {rank: Shift 0, value: touch}
      - {rank: Poor, value: 1 area}
      - {rank: Typical, value: 2 areas}
      - {rank: Good, value: 4 areas}
      - {rank: Excellent, value: 6 areas}
      - {rank: Remarkable, value: 8 areas}
      - {rank: Incredible, value: 10 areas}
      - {rank: Amazing, value: 20 areas}
      - {rank: Monstrous, value: 40 areas}
      - {rank: Unearthly, value: 60 areas}
      - {rank: Shift X, value: 80 areas}
      - {rank: Shift Y, value: 160 areas}
      - {rank: Shift Z, value: 400 areas}
      - {rank: Class 1000, value: 100 miles}
      - {rank: Class 3000, value: "10,000 miles"}
      - {rank: Class 5000, value: "1,000,000 miles"}
      - {rank: Beyond, value: unlimited range}
  - name: flight
    summary: Speed in the air.
    rows:
      - {rank: Shift 0, value: "0 areas a turn, 0 mph"}
      - {rank: Feeble, value: "2 areas a turn, 30 mph"}
      - {rank: Poor, value: "4 areas a turn, 60 mph"}
      - {rank: Typical, value: "6 areas a turn, 90 mph"}
      - {rank: Good, value: "8 areas a turn, 120 mph"}
      - {rank: Excellent, value: "10 areas a turn, 150 mph"}
      - {rank: Remarkable, value: "15 areas a turn, 225 mph"}
      - {rank: Incredible, value: "20 areas a turn, 300 mph"}
      - {rank: Amazing, value: "25 areas a turn, 375 mph"}
      - {rank: Monstrous, value: "30 areas a turn, 450 mph"}
      - {rank: Unearthly, value: "40 areas a turn, 600 mph"}
      - {rank: Shift X, value: "50 areas a turn, 750 mph"}
      - {rank: Shift Y, value: "100 areas a turn, 1,500 mph"}
      - {rank: Shift Z, value: "200 areas a turn, 3,750 mph"}
      - {rank: Class 1000, value: interplanetary speed}
      - {rank: Class 3000, value: near light speed}
      - {rank: Class 5000, value: as fast as teleporting}
      - {rank: Beyond, value: unlimited speed}
  - name: ground
    summary: Speed on land or in water.
    rows:
      - {rank: Shift 0, value: "0 areas a turn, 0 mph"}
      - {rank: Feeble, value: "1 area a turn, 15 mph"}
      - {rank: Poor, value: "2 areas a turn, 30 mph"}
      - {rank: Typical, value: "3 areas a turn, 45 mph"}
      - {rank: Good, value: "4 areas a turn, 60 mph"}
      - {rank: Excellent, value: "5 areas a turn, 75 mph"}
      - {rank: Remarkable, value: "6 areas a turn, 90 mph"}
      - {rank: Incredible, value: "7 areas a turn, 105 mph"}
      - {rank: Amazing, value: "8 areas a turn, 120 mph"}
      - {rank: Monstrous, value: "9 areas a turn, 135 mph"}
      - {rank: Unearthly, value: "10 areas a turn, 150 mph"}
      - {rank: Shift X, value: "12 areas a turn, 180 mph"}
      - {rank: Shift Y, value: "14 areas a turn, 210 mph"}
      - {rank: Shift Z, value: "16 areas a turn, 240 mph"}
      - {rank: Class 1000, value: "32 areas a turn, 480 mph"}
      - {rank: Class 3000, value: "50 areas a turn, 750 mph"}
      - {rank: Class 5000, value: "100 areas a turn, 1,500 mph"}
      - {rank: Beyond, value: unlimited speed}
  - name: lift
    summary: The weight that a Strength can raise.
    rows:
      - {rank: Shift 0, value: nothing}
      - {rank: Feeble, value: 50 lb}
      - {rank: Poor, value: 100 lb}
      - {rank: Typical, value: 200 lb}
      - {rank: Good, value: 400 lb}
      - {rank: Excellent, value: 800 lb}
      - {rank: Remarkable, value: 1 ton}
      - {rank: Incredible, value: 10 tons}
      - {rank: Amazing, value: 50 tons}
      - {rank: Monstrous, value: 80 tons}
      - {rank: Unearthly, value: 100 tons}
      - {rank: Shift X, value: 250 tons}
      - {rank: Shift Y, value: 500 tons}
      - {rank: Shift Z, value: "1,000 tons"}
      - {rank: Class 1000, value: "over 1,000 tons"}
      - {rank: Beyond, value: anything}
  - name: throw
    summary: How far a Strength throws.
    rows:
      - {rank: Shift 0, value: 0 areas}
      - {rank: Feeble, value: 1 area}
      - {rank: Good, value: 2 areas}
      - {rank: Excellent, value: 3 areas}
      - {rank: Remarkable, value: 4 areas}
      - {rank: Incredible, value: 5 areas}
      - {rank: Amazing, value: 6 areas}
      - {rank: Monstrous, value: 7 areas}
      - {rank: Unearthly, value: 8 areas}
      - {rank: Shift X, value: 10 areas}
      - {rank: Shift Y, value: 15 areas}
      - {rank: Shift Z, value: 20 areas}
      - {rank: Class 1000, value: line of sight}
  - name: leap
    summary: How far a leaping power carries in one bound.
    rows:
      - {rank: Shift 0, value: 0 areas}
      - {rank: Feeble, value: 1 area}
      - {rank: Poor, value: 2 areas}
      - {rank: Typical, value: 3 areas}
      - {rank: Good, value: 4 areas}
      - {rank: Excellent, value: 5 areas}
      - {rank: Remarkable, value: 6 areas}
      - {rank: Incredible, value: 7 areas}
      - {rank: Amazing, value: 8 areas}
      - {rank: Monstrous, value: 9 areas}
      - {rank: Unearthly, value: 10 areas}
      - {rank: Shift X, value: 12 areas}
      - {rank: Shift Y, value: 14 areas}
      - {rank: Shift Z, value: 16 areas}
      - {rank: Class 1000, value: 32 areas}
      - {rank: Class 3000, value: 50 areas}
      - {rank: Class 5000, value: 100 areas}
      - {rank: Beyond, value: any distance}
  - name: walk
    summary: How far an Endurance moves on foot.
    rows:
      - {rank: Shift 0, value: 1 area a turn}
      - {rank: Poor, value: 2 areas a turn}
      - {rank: Remarkable, value: 3 areas a turn}
  - name: attacks
    summary: The column that it takes to make several attacks in a turn.
    rows:
      - {rank: Shift 0, value: 1 attack}
      - {rank: Remarkable, value: 2 attacks}
      - {rank: Amazing, value: 3 attacks}
