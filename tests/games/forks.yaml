# Each chaos ability sets off two more, so the loop branches.
cards: forks
list:
  - name: Forked Road
    type: plane
    text: Nothing.
    chaos: Chaos ensues twice.
    when:
      chaos: [chaos-ensues, chaos-ensues]
  - name: Toll Gate
    type: plane
    text: Nothing.
    chaos: Everybody pays up to 1d6.
    when:
      chaos:
        - ask: {question: "How much?", name: toll, each: all, max: 1d6}
        - lose: {to: all, amount: toll}
