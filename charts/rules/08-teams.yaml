# Shown by the search, and the source of tableside-rules(7): run `make rules-page` after a change.
variant: Teams

rules:
  - title: Team vs Team
    text: >-
      Teammates sit together, and each keeps their own life, poison and turn. Your opponents are the
      players of the other teams. A team is out when its last member is, and those who fell earlier
      share its win.
  - title: Shared turns
    text: >-
      In Two-Headed Giant and Archenemy a team takes its turn together. One member's extra or
      skipped turn is the team's, and an effect that gives one to several members counts once.
  - title: Two-Headed Giant
    text: >-
      A team of two shares 30 life, or 60 in Commander, and loses at 15 poison. Each further member
      adds 15 life and 5 to the poison limit. Winning, losing and conceding are for the whole team,
      and so are effects that stop any of them or stop life being gained.
  - title: A shared total
    text: >-
      Damage, loss and gain happen to a player and move the team's total, so what hits each player
      hits a team twice. An effect that sets every total sets a team's once. Teammates cannot
      exchange life, and opponents exchange their teams' totals. Payments made together must fit
      within the total.
  - title: Planes in a shared turn
    text: >-
      The team's first player controls the plane, and "you" on it is every member. Each member may
      roll the planar die, at a price that rises with their own rolls.

rulings:
  - title: Commander damage
    text: >-
      In Two-Headed Giant, 21 from one commander loses even if it was split between the members.
      With team-commander-damage=player it is counted for each.
  - title: With Chaos Magic
    text: >-
      In a shared turn each member makes a Chaos Roll, in seat order. A shared total earns one Spite
      Roll, made by the member who lost life last.
  - title: Rows that move life or seats
    text: >-
      Lee swaps the teams' totals, and Musical Life moves each total once. Ray takes a team down to
      1. Pity finds no poorest player within a team. Musical Chairs moves the people and leaves the
      teams with the seats. Time Crawl ends the team's turn, with the rolls of all its members.
      Grahame brings the team back at half its starting life.

commands:
  - title: --teams A,B/C,D
    text: >-
      Alone, it is Team vs Team. With --with two-headed-giant it replaces the pairs of neighbours,
      and --life is a team's.
