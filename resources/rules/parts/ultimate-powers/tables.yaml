# The tables of the Ultimate Powers Book. Its column A is the usual range.
rank_tables:
  - name: range
    summary: How far a power of range column A reaches.
    rows:
      - {rank: Feeble, value: touch}
      - {rank: Poor, value: 1 area}
      - {rank: Typical, value: 2 areas}
      - {rank: Good, value: 4 areas}
      - {rank: Excellent, value: 6 areas}
      - {rank: Remarkable, value: 8 areas}
      - {rank: Incredible, value: 11 areas}
      - {rank: Amazing, value: 20 areas}
      - {rank: Monstrous, value: 40 areas}
      - {rank: Unearthly, value: 60 areas}
      - {rank: Shift X, value: 80 areas}
      - {rank: Shift Y, value: 160 areas}
      - {rank: Shift Z, value: 400 areas}
      - {rank: Class 1000, value: 100 miles}
      - {rank: Class 3000, value: "10,000 miles"}
      - {rank: Class 5000, value: "100,000 miles"}
      - {rank: Beyond, value: unlimited range}
  - name: range B
    summary: How far a power of range column B reaches.
    rows:
      - {rank: Feeble, value: touch}
      - {rank: Poor, value: 1 area}
      - {rank: Typical, value: 5 areas}
      - {rank: Good, value: 10 areas}
      - {rank: Excellent, value: 25 areas}
      - {rank: Remarkable, value: 1 mile}
      - {rank: Incredible, value: 2 miles}
      - {rank: Amazing, value: 3 miles}
      - {rank: Monstrous, value: 6 miles}
      - {rank: Unearthly, value: 10 miles}
      - {rank: Shift X, value: 15 miles}
      - {rank: Shift Y, value: 30 miles}
      - {rank: Shift Z, value: 50 miles}
      - {rank: Class 1000, value: 80 miles}
      - {rank: Class 3000, value: 150 miles}
      - {rank: Class 5000, value: 250 miles}
      - {rank: Beyond, value: unlimited range}
  - name: range C
    summary: How far a power of range column C reaches.
    rows:
      - {rank: Feeble, value: 1 area}
      - {rank: Poor, value: 10 areas}
      - {rank: Typical, value: 1 mile}
      - {rank: Good, value: 3 miles}
      - {rank: Excellent, value: 6 miles}
      - {rank: Remarkable, value: 12 miles}
      - {rank: Incredible, value: 25 miles}
      - {rank: Amazing, value: 50 miles}
      - {rank: Monstrous, value: 120 miles}
      - {rank: Unearthly, value: 250 miles}
      - {rank: Shift X, value: 500 miles}
      - {rank: Shift Y, value: "1,200 miles"}
      - {rank: Shift Z, value: "2,500 miles"}
      - {rank: Class 1000, value: "5,000 miles"}
      - {rank: Class 3000, value: "12,000 miles"}
      - {rank: Class 5000, value: "250,000 miles"}
      - {rank: Beyond, value: unlimited range}
  - name: range D
    summary: How far a power of range column D reaches.
    rows:
      - {rank: Feeble, value: 10 feet}
      - {rank: Poor, value: 1 area}
      - {rank: Typical, value: 4 areas}
      - {rank: Good, value: 16 areas}
      - {rank: Excellent, value: 64 areas}
      - {rank: Remarkable, value: 6 miles}
      - {rank: Incredible, value: 250 miles}
      - {rank: Amazing, value: "1,000 miles"}
      - {rank: Monstrous, value: "4,000 miles"}
      - {rank: Unearthly, value: "16,000 miles"}
      - {rank: Shift X, value: "64,000 miles"}
      - {rank: Shift Y, value: "250,000 miles"}
      - {rank: Shift Z, value: 1 million miles}
      - {rank: Class 1000, value: 4 million miles}
      - {rank: Class 3000, value: 16 million miles}
      - {rank: Class 5000, value: 64 million miles}
      - {rank: Beyond, value: unlimited range}
  - name: range E
    summary: How far a power of range column E reaches.
    rows:
      - {rank: Feeble, value: 2 miles}
      - {rank: Poor, value: 25 miles}
      - {rank: Typical, value: 250 miles}
      - {rank: Good, value: "2,500 miles"}
      - {rank: Excellent, value: "25,000 miles"}
      - {rank: Remarkable, value: "250,000 miles"}
      - {rank: Incredible, value: 2.5 million miles}
      - {rank: Amazing, value: 25 million miles}
      - {rank: Monstrous, value: 250 million miles}
      - {rank: Unearthly, value: 2.5 billion miles}
      - {rank: Shift X, value: 25 billion miles}
      - {rank: Shift Y, value: 250 billion miles}
      - {rank: Shift Z, value: 0.5 light years}
      - {rank: Class 1000, value: 5 light years}
      - {rank: Class 3000, value: 50 light years}
      - {rank: Class 5000, value: 500 light years}
      - {rank: Beyond, value: unlimited range}
  - name: radius
    summary: The radius of an area of effect.
    rows:
      - {rank: Feeble, value: 1 foot}
      - {rank: Poor, value: 2 feet}
      - {rank: Typical, value: 4 feet}
      - {rank: Good, value: 10 feet}
      - {rank: Excellent, value: 15 feet}
      - {rank: Remarkable, value: 20 feet}
      - {rank: Incredible, value: 30 feet}
      - {rank: Amazing, value: 50 feet}
      - {rank: Monstrous, value: 100 feet}
      - {rank: Unearthly, value: 200 feet}
      - {rank: Shift X, value: 500 feet}
      - {rank: Shift Y, value: "1,000 feet"}
      - {rank: Shift Z, value: "2,000 feet"}
      - {rank: Class 1000, value: 1 mile}
      - {rank: Class 3000, value: 2 miles}
      - {rank: Class 5000, value: 5 miles}
  - name: space
    summary: Speed in space.
    rows:
      - {rank: Feeble, value: 300 mph}
      - {rank: Poor, value: 600 mph}
      - {rank: Typical, value: "1,000 mph"}
      - {rank: Good, value: "1,500 mph"}
      - {rank: Excellent, value: "2,000 mph"}
      - {rank: Remarkable, value: "4,000 mph"}
      - {rank: Incredible, value: "6,000 mph"}
      - {rank: Amazing, value: "10,000 mph"}
      - {rank: Monstrous, value: "20,000 mph"}
      - {rank: Unearthly, value: "40,000 mph"}
      - {rank: Shift X, value: "80,000 mph"}
      - {rank: Shift Y, value: "150,000 mph"}
      - {rank: Shift Z, value: "300,000 mph"}
      - {rank: Class 1000, value: "1,000,000 mph"}
      - {rank: Class 3000, value: light speed}
      - {rank: Class 5000, value: 100 times light speed}
  - name: targets A
    summary: How many targets a power of column A affects at once.
    rows:
      - {rank: Feeble, value: "1"}
      - {rank: Excellent, value: "2"}
      - {rank: Amazing, value: "3"}
      - {rank: Unearthly, value: "4"}
      - {rank: Shift X, value: "5"}
      - {rank: Shift Y, value: "10"}
      - {rank: Shift Z, value: "20"}
      - {rank: Class 1000, value: "50"}
      - {rank: Class 3000, value: "100"}
      - {rank: Class 5000, value: "200"}
  - name: targets B
    summary: How many targets a power of column B affects at once.
    rows:
      - {rank: Feeble, value: "1"}
      - {rank: Typical, value: "2"}
      - {rank: Good, value: "3"}
      - {rank: Excellent, value: "5"}
      - {rank: Remarkable, value: "10"}
      - {rank: Incredible, value: "15"}
      - {rank: Amazing, value: "25"}
      - {rank: Monstrous, value: "40"}
      - {rank: Unearthly, value: "50"}
      - {rank: Shift X, value: "75"}
      - {rank: Shift Y, value: "100"}
      - {rank: Shift Z, value: "250"}
      - {rank: Class 1000, value: "500"}
      - {rank: Class 3000, value: "1,500"}
      - {rank: Class 5000, value: "2,500"}
  - name: targets C
    summary: How many targets a power of column C affects at once.
    rows:
      - {rank: Feeble, value: "1"}
      - {rank: Excellent, value: "2"}
      - {rank: Amazing, value: "4"}
      - {rank: Unearthly, value: "8"}
      - {rank: Shift X, value: "20"}
      - {rank: Shift Y, value: "50"}
      - {rank: Shift Z, value: "100"}
      - {rank: Class 1000, value: "1,000"}
      - {rank: Class 3000, value: "5,000"}
      - {rank: Class 5000, value: "10,000"}
  - name: targets D
    summary: How many targets a power of column D affects at once.
    rows:
      - {rank: Feeble, value: "2"}
      - {rank: Poor, value: "4"}
      - {rank: Typical, value: "6"}
      - {rank: Good, value: "10"}
      - {rank: Excellent, value: "20"}
      - {rank: Remarkable, value: "30"}
      - {rank: Incredible, value: "40"}
      - {rank: Amazing, value: "50"}
      - {rank: Monstrous, value: "75"}
      - {rank: Unearthly, value: "100"}
      - {rank: Shift X, value: "150"}
      - {rank: Shift Y, value: "200"}
      - {rank: Shift Z, value: "500"}
      - {rank: Class 1000, value: "1,000"}
      - {rank: Class 3000, value: "3,000"}
      - {rank: Class 5000, value: "5,000"}
  - name: targets E
    summary: How many targets a power of column E affects at once.
    rows:
      - {rank: Feeble, value: "2"}
      - {rank: Poor, value: "4"}
      - {rank: Typical, value: "10"}
      - {rank: Good, value: "25"}
      - {rank: Excellent, value: "50"}
      - {rank: Remarkable, value: "100"}
      - {rank: Incredible, value: "200"}
      - {rank: Amazing, value: "500"}
      - {rank: Monstrous, value: "1,000"}
      - {rank: Unearthly, value: "2,000"}
      - {rank: Shift X, value: "5,000"}
      - {rank: Shift Y, value: "10,000"}
      - {rank: Shift Z, value: "20,000"}
      - {rank: Class 1000, value: "50,000"}
      - {rank: Class 3000, value: "100,000"}
      - {rank: Class 5000, value: "200,000"}
  - name: leap
    summary: A leap up or across.
    rows:
      - {rank: Feeble, value: 4 feet}
      - {rank: Poor, value: 6 feet}
      - {rank: Typical, value: 10 feet}
      - {rank: Good, value: 20 feet}
      - {rank: Excellent, value: 30 feet}
      - {rank: Remarkable, value: 40 feet}
      - {rank: Incredible, value: 50 feet}
      - {rank: Amazing, value: 75 feet}
      - {rank: Monstrous, value: 100 feet}
      - {rank: Unearthly, value: 1 area}
      - {rank: Shift X, value: 1.5 areas}
      - {rank: Shift Y, value: 4 areas}
      - {rank: Shift Z, value: 8 areas}
      - {rank: Class 1000, value: 0.5 miles}
      - {rank: Class 3000, value: 1 mile}
      - {rank: Class 5000, value: 2 miles}
  - name: leap down
    summary: A safe leap down.
    rows:
      - {rank: Feeble, value: 6 feet}
      - {rank: Poor, value: 9 feet}
      - {rank: Typical, value: 15 feet}
      - {rank: Good, value: 30 feet}
      - {rank: Excellent, value: 45 feet}
      - {rank: Remarkable, value: 60 feet}
      - {rank: Incredible, value: 75 feet}
      - {rank: Amazing, value: 105 feet}
      - {rank: Monstrous, value: 150 feet}
      - {rank: Unearthly, value: 1.5 areas}
      - {rank: Shift X, value: 2.5 areas}
      - {rank: Shift Y, value: 6 areas}
      - {rank: Shift Z, value: 12 areas}
      - {rank: Class 1000, value: 0.75 miles}
      - {rank: Class 3000, value: 1.5 miles}
      - {rank: Class 5000, value: 3 miles}
